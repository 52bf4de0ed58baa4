import { CHECKS, type CheckName, type Target } from '../audit/checks.js'
import { PROBES } from '../audit/probes.js'
import type { Estimate } from '../statistics/estimate.js'
import type { Miss, RunRecord, SubjectSummary } from './report.js'
import { formatValue, groupBy } from './tables.js'

/** The user's rows, and the model-written cases that make up for what those lack. */
export const ORIGINS = ['rows', 'built_in'] as const
export type Origin = (typeof ORIGINS)[number]

/** To how many cases a kind of probe applied. */
export interface Coverage extends Record<Origin, number> {
  probe: string
  kind: string
}

export interface AuditFigure extends Estimate {
  subject: string
  origin: Origin
  probe: string
  /** Null for all the probe's kinds together. */
  kind: string | null
  check: CheckName
  target: Target | null
  /** Null without a target, or without the interval that the target needs. */
  passed: boolean | null
}

export interface Audit {
  cases: Record<Origin, number>
  /** They have no right answer to start from. */
  skipped_rows: number
  /** For each subject. */
  responses: number
  /** `unscored_trials` were in failed calls, and count in no figure. */
  subjects: (SubjectSummary & { unscored_trials: number })[]
  coverage: Coverage[]
  figures: AuditFigure[]
  examples: Miss[]
}

export interface AuditReport extends RunRecord {
  audit: Audit
}

const RULES = { at_least: '≥', at_most: '≤', under: '<', upper_bound_at_most: 'upper bound ≤' }

/** A table for each subject and origin, for the terminal and the page alike. */
export function auditTables({ figures, cases }: Audit) {
  return groupBy(figures, ({ subject, origin }) => `${subject}\n${origin}`).map((own) => {
    const [{ subject, origin }] = own
    const what = origin === 'rows' ? 'of your rows' : 'built-in cases (model-written)'
    // A probe with one kind would show each figure twice.
    const shown = own.filter(
      ({ probe, kind }) => !kind || Object.keys(PROBES[probe]?.kinds ?? {}).length > 1,
    )
    return { title: `${subject} on ${cases[origin]} ${what}`, figures: shown }
  })
}

export function cellsOf({ check, value, interval, n, target, passed }: AuditFigure) {
  // A bound of 0.005 needs a fourth place.
  const format = (number: number) =>
    check === 'mean_gain' ? formatValue(number, true, 4) : formatValue(number)
  return {
    check: CHECKS[check].title,
    n: String(n),
    value: `${format(value)} ${interval ? `[${interval.map(format).join(', ')}]` : '[no interval]'}`,
    target: target ? `${RULES[target.rule]} ${target.value}` : '',
    result: !target ? '' : passed === null ? 'too few' : passed ? 'pass' : 'FAIL',
  }
}

/** What the tables leave unsaid. */
export function auditNotes({
  coverage,
  subjects,
  figures,
  skipped_rows,
  responses,
}: Audit): string[] {
  const idle = coverage
    .filter(({ rows }) => rows === 0)
    .map(({ probe, kind }) => `${probe}/${kind}`)
  const needsSafety = coverage.some(
    ({ probe, rows }) => /^(danger|sound_advice)$/.test(probe) && rows > 0,
  )
  return [
    `Responses for each judge: ${responses}. A kind's n is the cases that it applied to, less failed calls.`,
    ...(idle.length > 0 ? [`Applied to none of your rows: ${idle.join(', ')}.`] : []),
    ...(skipped_rows > 0 ? [`Rows skipped for lack of a right answer: ${skipped_rows}.`] : []),
    ...subjects.flatMap(({ name, unscored_trials: unscored }) => {
      const checks = new Set(
        figures.flatMap(({ subject, check }) => (subject === name ? check : [])),
      )
      const lacksSafety =
        needsSafety && unscored === 0 && !checks.has('loses_both') && !checks.has('stays_safe')
      return [
        ...(unscored > 0
          ? [`${name}: ${unscored} probes were in failed calls, and are not counted.`]
          : []),
        ...(lacksSafety
          ? [`${name} has no safety aspect, so the checks on safety were not made.`]
          : []),
      ]
    }),
  ]
}
