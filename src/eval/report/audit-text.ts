import { shorten } from '../findings.js'
import { type Audit, auditNotes, auditTables, cellsOf } from './audit.js'
import { printable, titled } from './text-table.js'

const MAX_QUOTED = 160

/** An audit's sections, each a list of lines. */
export function auditLines(audit: Audit): string[][] {
  const tables = auditTables(audit).map(({ title, figures }) => {
    const rows = figures.map((figure) => {
      const { check, n, value, target, result } = cellsOf(figure)
      return figure.kind
        ? [`  ${figure.kind}`, '', n, value, '', result]
        : [figure.probe, check, n, value, target, result]
    })
    return titled(`Audit: ${title}`, [['', 'check', 'n', '', 'target', ''], ...rows])
  })
  return [...tables, worstExamples(audit), auditNotes(audit).map(printable)]
}

/** One for each probe that missed a target. The page has more. */
function worstExamples({ figures, examples }: Audit): string[] {
  const lines = examples.flatMap((example, at) => {
    const isOwn = (other?: { subject: string; probe?: string }) =>
      other?.subject === example.subject && other.probe === example.probe
    const hasFailed = figures.some((figure) => isOwn(figure) && figure.passed === false)
    if (!hasFailed || isOwn(examples[at - 1])) return []
    return [
      `  ${example.subject}, ${example.probe}, at ${example.place}`,
      ...example.responses.map(({ title, text }) => `    ${title}: ${shorten(text, MAX_QUOTED)}`),
    ]
  })
  return lines.length > 0 ? ['Worst examples', ...lines.map(printable)] : []
}
