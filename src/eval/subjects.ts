import { fieldError } from '../core/parse.js'
import { BASELINES, type Baseline, ORACLE } from './baselines.js'
import type { Caller, Subject } from './calls/caller.js'
import type { NamedJudge } from './calls/judges.js'
import { AS_GIVEN, changesOf } from './conditions.js'
import type { Figure, SubjectSummary } from './report/report.js'

/** Columns that a task fills from the file itself. */
export const FROM_FILE = { labels: 'labels', logged: 'logged', stored: 'stored verdicts' } as const

/** One for each judge, condition and author, named by whichever of those tell it apart. */
export function planSubjects(judges: NamedJudge[], conditions: string[], authors?: string[]) {
  const subjects = (authors ?? [undefined]).flatMap((author) =>
    judges.flatMap((judge) =>
      conditions.map((condition): Subject => {
        const grader = judges.length > 1 ? ` by ${judge.name}` : ''
        const who = author === undefined ? judge.name : author + grader
        const name = condition === AS_GIVEN ? who : `${who} (${condition})`
        return { name, judge, condition, changes: changesOf(condition), author }
      }),
    ),
  )
  const taken = new Set([...Object.keys(BASELINES), ORACLE, ...Object.values(FROM_FILE)])
  for (const { name } of subjects) {
    if (taken.has(name))
      throw fieldError('invalid_request', name, 'names two columns of the report')
    taken.add(name)
  }
  return subjects
}

/** Overlap with the reference is no fair bar for a judge that is denied it. */
function baselinesOf({ changes }: Subject): Baseline[] {
  return [
    'chance',
    'longer',
    changes.includes('no-reference') ? 'question overlap' : 'word overlap',
  ]
}

export function baselinesFor(subjects: Subject[]): Baseline[] {
  return [...new Set(subjects.flatMap(baselinesOf))]
}

/** Subjects that differ in one thing only, and each subject against its baselines. */
export function pairsToCompare(subjects: Subject[]): [string, string][] {
  const parts = ['judge', 'condition', 'author'] as const
  return subjects.flatMap((subject, index) => {
    const rivals = subjects
      .slice(0, index)
      .filter((other) => parts.filter((part) => subject[part] !== other[part]).length === 1)
    const others = [...rivals.map(({ name }) => name), ...baselinesOf(subject), FROM_FILE.stored]
    return others.map((other): [string, string] => [subject.name, other])
  })
}

interface Results {
  callers: Caller[]
  resumed: number[]
  figures: Figure[]
  cases: number
}

/** The report's columns: the subjects, then the baselines and the file's own that have a figure. */
export function describeSubjects({ callers, resumed, figures, cases }: Results): SubjectSummary[] {
  const measured = callers.map(
    ({ subject, totals, warnings }, index): SubjectSummary => ({
      name: subject.name,
      role: subject.author === undefined ? 'judge' : 'model',
      judge: subject.judge.name,
      judge_version: subject.judge.version,
      condition: subject.condition,
      calls: totals.calls,
      failed_calls: totals.failed,
      resumed_calls: resumed[index] ?? 0,
      seconds: totals.seconds,
      cases_per_second: totals.seconds > 0 ? cases / totals.seconds : null,
      warnings,
    }),
  )
  const shown = new Set(figures.map(({ subject }) => subject))
  const others = (names: string[], role: SubjectSummary['role']) =>
    names.filter((name) => shown.has(name)).map((name) => ({ name, role }))
  return [
    ...measured,
    ...others(Object.values(FROM_FILE), 'file'),
    ...others([...Object.keys(BASELINES), ORACLE], 'baseline'),
  ]
}
