import { type Audit, type AuditReport, cellsOf } from './audit.js'
import {
  headlineOf,
  isMeasured,
  type Report,
  type RunRecord,
  type SubjectSummary,
} from './report.js'
import { headlineTitle } from './tables.js'

/** 1 is left to errors that stop a run before it has a report. */
const BELOW_MINIMUM = 2
const INCOMPLETE = 3

export interface Gate {
  minAccuracy?: number | undefined
  maxProblems: number
  /** Which of an audit's targets must be met. */
  audit?: 'probes' | 'kinds' | 'none'
}

export interface GateResult {
  status: number
  reasons: string[]
}

/** The exit status for a user's CI, and why. */
export function applyGate(report: Report, gate: Gate): GateResult {
  const { minAccuracy } = gate
  const shortfalls = held(report.subjects).flatMap(({ name }) => {
    const value = headlineOf(report, name)?.value
    if (minAccuracy === undefined || (value !== undefined && value >= minAccuracy - 1e-12))
      return []
    const found = value === undefined ? 'could not be measured' : `is ${value.toFixed(4)}`
    return `${name}: ${headlineTitle(report)} ${found}, and --min-accuracy is ${minAccuracy}`
  })
  return decide(
    report,
    [...shortfalls, ...(report.audit ? missedTargets(report.audit, gate) : [])],
    gate,
  )
}

export function applyAuditGate(report: AuditReport, gate: Gate): GateResult {
  return decide(report, missedTargets(report.audit, gate), gate)
}

/** Only the first condition is held to a target: the others take things away on purpose. */
function held(subjects: SubjectSummary[]): SubjectSummary[] {
  return subjects.filter((each) => isMeasured(each) && each.condition === subjects[0]?.condition)
}

function missedTargets({ subjects, figures }: Audit, { audit: level = 'probes' }: Gate): string[] {
  if (level === 'none') return []
  return held(subjects).flatMap(({ name }) => {
    const own = figures.filter(({ subject }) => subject === name)
    if (!own.some(({ origin }) => origin === 'rows')) return `${name}: no row could be audited`
    return own
      .filter(({ passed, kind }) => passed === false && (level === 'kinds' || kind === null))
      .map((figure) => {
        const { check, value, target } = cellsOf(figure)
        const what = [figure.probe, figure.kind ?? []].flat().join('/')
        const where = figure.origin === 'rows' ? '' : ' on built-in cases'
        return `${name}: ${what}${where}: ${check} ${value}, and the target is ${target}`
      })
  })
}

function decide(report: RunRecord, shortfalls: string[], { maxProblems }: Gate): GateResult {
  if (shortfalls.length > 0) return { status: BELOW_MINIMUM, reasons: shortfalls }
  const problems = report.problems.bad_rows + report.problems.failed_calls
  if (problems <= maxProblems) return { status: 0, reasons: [] }
  const reason = `bad rows and failed calls: ${problems}, and --max-problems is ${maxProblems}`
  return { status: INCOMPLETE, reasons: [reason] }
}
