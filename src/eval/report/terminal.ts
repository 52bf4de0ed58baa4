import type { AuditReport } from './audit.js'
import { auditLines } from './audit-text.js'
import { MEASURES } from './measures.js'
import type { Figure, Listing, Report, RunRecord } from './report.js'
import {
  type FigureTable,
  figureTables,
  formatInterval,
  formatValue,
  headlineDifferences,
  headlineTitle,
  speedTable,
} from './tables.js'
import { align, printable, titled } from './text-table.js'

const MAX_SLICE_ROWS = 20
const MAX_PROBLEMS = 10

/** The report as plain text. Long breakdowns are left to the page. */
export function renderText(report: Report, width: number): string {
  const { aspect: target } = report.headline
  const tables = figureTables(report).filter(({ by, rows }) => {
    const aspect = rows[0]?.figures.find(Boolean)?.aspect
    return !by || (rows.length <= MAX_SLICE_ROWS && (!aspect || aspect === target))
  })
  const differences = headlineDifferences(report).map((difference) => [
    `${difference.subject} minus ${difference.other}`,
    cell(difference, true),
    `n ${difference.n}`,
  ])
  const quoted = report.quoted.map(({ name, value, source }) => [name, value.toFixed(2), source])
  return joined([
    [printable(`${report.kind}: ${report.path}, ${report.cases} cases; 95% intervals`)],
    ...tables.map((table) => figureLines(table, width)),
    titled(`Paired differences: ${headlineTitle(report)}`, differences),
    titled('Quoted from the paper, not measured here', quoted),
    ...(report.audit ? auditLines(report.audit) : []),
    titled('Calls and speed', speedTable(report)),
    remarks(report, report.listings).map(printable),
  ])
}

export function renderAuditText(report: AuditReport): string {
  return joined([
    [printable(`audit: ${report.path}, ${report.cases} cases; 95% intervals`)],
    ...auditLines(report.audit),
    titled('Calls and speed', speedTable(report)),
    remarks(report, []).map(printable),
  ])
}

function joined(sections: string[][]): string {
  return `${sections.flatMap((lines) => (lines.length > 0 ? lines.join('\n') : [])).join('\n\n')}\n`
}

function figureLines(table: FigureTable, width: number): string[] {
  const { subjects, rows, measure } = table
  const isWilson = rows.some(({ figures }) => figures.some((figure) => figure?.wilson))
  const title = `${table.title} (n in ${MEASURES[measure].unit}${isWilson ? '; Wilson' : ''})`
  const [only] = rows
  if (only && rows.length === 1 && !table.by) {
    const lines = only.figures.flatMap((each) =>
      each ? [[each.subject, cell(each), `n ${each.n}`]] : [],
    )
    return titled(only.label === 'all' ? title : `${title}: ${only.label}`, lines)
  }
  const grid = rows.map(({ label, figures }) => {
    const n = Math.max(...figures.map((figure) => figure?.n ?? 0))
    const ownN = (figure: Figure) => (figure.n === n ? '' : ` n ${figure.n}`)
    return [label, String(n), ...figures.map((each) => (each ? cell(each) + ownN(each) : ''))]
  })
  return [printable(title), ...fold([['', 'n', ...subjects], ...grid], width).flatMap(align)]
}

/** Splits a table that is too wide into several, each with the first two columns. */
function fold(rows: string[][], width: number): string[][][] {
  for (let kept = rows[0]?.length ?? 0; ; kept -= 1) {
    const first = rows.map((row) => row.slice(0, kept))
    if (kept > 3 && align(first).some((line) => line.length > width)) continue
    const rest = rows.map((row) => [...row.slice(0, 2), ...row.slice(kept)])
    return rest[0]?.length === 2 ? [first] : [first, ...fold(rest, width)]
  }
}

function remarks({ notes, files, problems }: RunRecord, listings: Listing[]): string[] {
  const unread = new Set(files.flatMap((file) => file.unread))
  const { bad_rows: bad, failed_calls: failed, first } = problems
  return [
    ...notes,
    ...listings.map(({ title, total, name }) => `${title}: ${total}, in ${name}.jsonl`),
    ...(unread.size > 0 ? [`Columns not read: ${[...unread].join(', ')}`] : []),
    ...(bad + failed > 0 ? [`Bad rows: ${bad}. Failed calls: ${failed}. See problems.jsonl.`] : []),
    ...first.slice(0, MAX_PROBLEMS).map(({ place, subject, message }) => {
      return `  ${place}: ${subject ? `${subject}: ` : ''}${message}`
    }),
  ]
}

function cell(figure: Figure, signed = false): string {
  return `${formatValue(figure.value, signed)} ${formatInterval(figure, signed)}`
}
