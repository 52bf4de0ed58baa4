import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { PACKAGE_VERSION } from '../core/package.js'
import { fieldError } from '../core/parse.js'
import type { CalculatorLibrary } from '../medcalc/library.js'
import { Caller, type Subject } from './calls/caller.js'
import { Journal } from './calls/journal.js'
import type { Judges } from './calls/judges.js'
import { Ablation, changesOf } from './conditions.js'
import { Findings } from './findings.js'
import type { Item } from './item.js'
import { findKind } from './kinds/kinds.js'
import type { EvalOptions } from './options.js'
import { Problems } from './problems.js'
import { renderHtml } from './report/html.js'
import { REPORT_VERSION, type Report } from './report/report.js'
import { Sheet } from './sheet.js'
import { Source } from './source.js'
import { baselinesFor, describeSubjects, pairsToCompare, planSubjects } from './subjects.js'
import { Spool } from './tables/spool.js'
import type { Task } from './task.js'
import { Workspace } from './workspace.js'

export interface EvalEnvironment {
  judges: Judges
  calculators: CalculatorLibrary
  /** `total` is known once the files are read. */
  onProgress?(progress: { done: number; total?: number; note: string }): void
}

interface Run extends EvalEnvironment {
  options: EvalOptions
  task: Task
  items: Spool<Item>
  ablation: Ablation
  subjects: Subject[]
  journal: Journal
  problems: Problems
}

/**
 * Three passes: read and check every row, so that a bad file fails before anything costly; judge,
 * one subject at a time, into the journal; then compute the figures from the journal, in file
 * order. A resumed run therefore gives the very figures of an unbroken one.
 */
export async function runEval(options: EvalOptions, environment: EvalEnvironment): Promise<Report> {
  const kind = findKind(options)
  const changes = options.conditions.flatMap(changesOf)
  const workspace = new Workspace(options.out)
  let journal: Journal | undefined
  try {
    const problems = new Problems(workspace.path('problems.jsonl'))
    const source = new Source(options, problems, workspace.scratch)
    const { task, wilson, quoted = [], ...plan } = await kind.plan(source, environment.calculators)
    const names = options.judges.length > 0 ? options.judges : [task.defaultJudge]
    const judges = await Promise.all(names.map((name) => environment.judges.find(name)))

    const items = new Spool<Item>(join(workspace.scratch, 'items'))
    const ablation = new Ablation(options.seed)
    for await (const item of plan.items) {
      items.push(item)
      task.observe?.(item)
      ablation.observe(item)
      environment.onProgress?.({ done: 0, note: `read ${items.length} cases` })
      if (items.length === options.limit) break
    }
    source.checkColumns()
    if (items.length === 0) {
      throw fieldError(
        'invalid_request',
        options.path,
        `no case to judge; ${problems.first[0]?.message}`,
      )
    }
    const headline = task.headline()
    ablation.check(changes)
    const subjects = planSubjects(judges, options.conditions, task.authors?.())

    if (options.fresh) rmSync(workspace.path('journal.jsonl'), { force: true })
    journal = new Journal(workspace.path('journal.jsonl'))
    const run = { ...environment, options, task, items, ablation, subjects, journal, problems }
    const resumed: number[] = []
    for (const subject of subjects) resumed.push(await judgeAll(subject, run))
    const { sheet, findings, callers } = await measureAll(run)

    const figures = sheet.figures(wilson ? headline.measure : undefined)
    const misses = subjects.flatMap(({ name }) => findings.missesOf(name))
    const report: Report = {
      version: REPORT_VERSION,
      medjudge: PACKAGE_VERSION,
      created: new Date().toISOString(),
      kind: options.kind,
      path: options.path,
      seed: options.seed,
      cases: items.length,
      files: source.files,
      subjects: describeSubjects({ callers, resumed, figures, cases: items.length }),
      headline,
      figures,
      differences: sheet.differences(),
      calibration: sheet.calibration(),
      quoted,
      misses: misses.map(({ images: _, ...miss }) => miss),
      listings: findings.listings(),
      problems: {
        bad_rows: problems.badRows,
        failed_calls: problems.failedCalls,
        first: problems.first,
      },
      notes: [...source.notes, ...(task.notes?.() ?? [])],
    }
    if (items.length === options.limit) report.notes.push(`Only ${options.limit} cases were taken.`)
    workspace.publish('report.json', `${JSON.stringify(report, null, 1)}\n`)
    workspace.publish('report.html', await renderHtml(report, misses))
    return report
  } finally {
    journal?.close()
    workspace.close()
  }
}

/** Resolves to the number of calls that an earlier run had made. */
async function judgeAll(subject: Subject, run: Run): Promise<number> {
  const { items, subjects, journal, judges, options } = run
  const caller = new Caller({ subject, judges, journal })
  const total = items.length * subjects.length
  let done = items.length * subjects.indexOf(subject)
  // The workers share one iterator, so the first to throw ends it for all.
  const queue = items[Symbol.asyncIterator]()
  const work = async () => {
    for await (const item of queue) {
      await run.task.ask(run.ablation.apply(item, subject.changes), caller)
      const { calls, resumed, failed } = caller.totals
      const note = `${subject.name}: ${calls} calls, ${resumed} resumed, ${failed} failed`
      run.onProgress?.({ done: ++done, total, note })
    }
  }
  const ends = await Promise.allSettled(Array.from({ length: options.concurrency }, work))
  for (const end of ends) if (end.status === 'rejected') throw end.reason
  journal.reindex()
  return caller.totals.resumed
}

async function measureAll({ subjects, judges, journal, problems, options, ...run }: Run) {
  const baselines = baselinesFor(subjects)
  const sheet = new Sheet(pairsToCompare(subjects), options.seed)
  const findings = new Findings(options)
  const callers = subjects.map((subject) => {
    return new Caller({
      subject,
      judges,
      journal,
      onReplayedFailure: ({ place }, { code, message }) =>
        problems.failedCall({ place, message, code, subject: subject.name }),
    })
  })
  for await (const given of run.items) {
    const judged = []
    for (const caller of callers) {
      const item = run.ablation.apply(given, caller.subject.changes)
      judged.push({ subject: caller.subject, item, outcome: await run.task.ask(item, caller) })
    }
    sheet.begin(given)
    run.task.measure(given, judged, { sheet, findings, baselines })
  }
  return { sheet, findings, callers }
}
