import { headlineOf, isMeasured, type Report } from './report.js'
import { headlineTitle } from './tables.js'

/** 1 is left to errors that stop a run before it has a report. */
const BELOW_MINIMUM = 2
const INCOMPLETE = 3

export interface Gate {
  minAccuracy?: number | undefined
  maxProblems: number
}

/** The exit status for a user's CI, and why. */
export function applyGate(report: Report, { minAccuracy, maxProblems }: Gate) {
  // Only the first condition is held to the minimum: the others take things away on purpose.
  const [first] = report.subjects
  const held = report.subjects.filter(
    (each) => isMeasured(each) && each.condition === first?.condition,
  )
  const shortfalls = held.flatMap(({ name }) => {
    const value = headlineOf(report, name)?.value
    if (minAccuracy === undefined || (value !== undefined && value >= minAccuracy - 1e-12))
      return []
    const found = value === undefined ? 'could not be measured' : `is ${value.toFixed(4)}`
    return `${name}: ${headlineTitle(report)} ${found}, and --min-accuracy is ${minAccuracy}`
  })
  if (shortfalls.length > 0) return { status: BELOW_MINIMUM, reasons: shortfalls }
  const problems = report.problems.bad_rows + report.problems.failed_calls
  if (problems <= maxProblems) return { status: 0, reasons: [] }
  const reason = `bad rows and failed calls: ${problems}, and --max-problems is ${maxProblems}`
  return { status: INCOMPLETE, reasons: [reason] }
}
