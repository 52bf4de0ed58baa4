import { MEASURES, type Measure } from './measures.js'
import { type Difference, type Figure, isHeadline, isMeasured, type Report } from './report.js'

/** One measure's figures, laid out for the terminal and for the page alike. */
export interface FigureTable {
  measure: Measure
  /** What its rows are, if they are slices. */
  by?: string | undefined
  title: string
  subjects: string[]
  rows: { label: string; figures: (Figure | undefined)[] }[]
}

const byName = new Intl.Collator('en', { numeric: true }).compare

/** The headline's measure first. Slices of several aspects make a table for each aspect. */
export function figureTables(report: Report): FigureTable[] {
  const measures = new Set([report.headline.measure, ...(Object.keys(MEASURES) as Measure[])])
  return [...measures].flatMap((measure) => {
    const own = report.figures.filter((figure) => figure.measure === measure)
    const parts = groupBy(own, ({ slice, aspect }) => (slice ? `${slice.by}\n${aspect}` : ''))
    return parts.map((figures) => tableOf(figures, report))
  })
}

function tableOf(figures: [Figure, ...Figure[]], report: Report): FigureTable {
  const [{ measure, slice, aspect }] = figures
  const shown = new Set(figures.map(({ subject }) => subject))
  const subjects = report.subjects.map(({ name }) => name).filter((name) => shown.has(name))
  const labelOf = (figure: Figure) => figure.slice?.value ?? figure.aspect ?? 'all'
  const rows = groupBy(figures, labelOf).map((row) => ({
    label: labelOf(row[0]),
    figures: subjects.map((name) => row.find(({ subject }) => subject === name)),
  }))
  const leads = (label: string) => Number(!slice && label === report.headline.aspect)
  rows.sort((a, b) => leads(b.label) - leads(a.label) || byName(a.label, b.label))
  const detail = slice ? `${aspect ? ` on ${aspect}` : ''}, by ${slice.by}` : ''
  return { measure, by: slice?.by, title: MEASURES[measure].title + detail, subjects, rows }
}

export function headlineDifferences({ differences, headline }: Report): Difference[] {
  return differences.filter((difference) => isHeadline(difference, headline))
}

export function headlineTitle({ headline }: Report): string {
  return MEASURES[headline.measure].title + (headline.aspect ? ` on ${headline.aspect}` : '')
}

/** A header, then a row for each judge or model. */
export function speedTable({ subjects }: Pick<Report, 'subjects'>): string[][] {
  const rows = subjects.filter(isMeasured).map((subject) => {
    const warnings = Object.entries(subject.warnings ?? {}).map(([code, n]) => `${code} ${n}`)
    return [
      subject.name,
      `${subject.judge} ${subject.judge_version}`,
      ...[subject.calls, subject.resumed_calls, subject.failed_calls].map(String),
      subject.cases_per_second?.toFixed(subject.cases_per_second < 100 ? 2 : 0) ?? '',
      warnings.join(', '),
    ]
  })
  return [
    ['', 'judge version', 'calls', 'resumed', 'failed', 'cases a second', 'warnings'],
    ...rows,
  ]
}

export function formatValue(value: number, signed = false, places = 3): string {
  const text = Math.abs(value).toFixed(places)
  if (Number(text) === 0) return text
  return (value < 0 ? '-' : signed ? '+' : '') + text
}

export function formatInterval({ wilson, interval }: Figure, signed = false): string {
  const shown = wilson ?? interval
  return shown ? `[${shown.map((end) => formatValue(end, signed)).join(', ')}]` : '[no interval]'
}

export function groupBy<Value>(values: Value[], keyOf: (value: Value) => string) {
  const groups = new Map<string, [Value, ...Value[]]>()
  for (const value of values) {
    if (!groups.get(keyOf(value))?.push(value)) groups.set(keyOf(value), [value])
  }
  return [...groups.values()]
}
