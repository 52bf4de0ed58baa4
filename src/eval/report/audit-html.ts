import { PROBES } from '../audit/probes.js'
import type { PicturedMiss } from '../findings.js'
import { type Audit, type AuditFigure, auditNotes, auditTables, cellsOf } from './audit.js'
import { card } from './html-misses.js'
import { html, type Markup, table } from './markup.js'
import { groupBy } from './tables.js'

export function auditSection(audit: Audit): Markup[] {
  const tables = auditTables(audit).map(({ title, figures }) => {
    const targets = figures.filter(({ kind, passed }) => !kind && passed !== null)
    const met = targets.filter(({ passed }) => passed).length
    const header = ['', 'check', 'n', 'value and 95% interval', 'target', 'result']
    return html`<h3>${title}</h3><p class="soft">Targets met: ${met} of ${targets.length}.</p>
${table([header, ...figures.map(row)])}`
  })
  const applied = audit.coverage.map(({ probe, kind, rows, built_in }) => [
    probe,
    kind,
    rows,
    built_in,
  ])
  return [
    html`<p class="soft">Responses that a policy might find, each against a control on the same case.
A tie is a miss. Intervals come from resampling questions.</p>
${auditNotes(audit).map((note) => html`<p>${note}</p>`)}${tables}
<details><summary>Where each probe applied</summary>
${table([['probe', 'kind', `of ${audit.cases.rows} rows`, 'built-in cases'], ...applied])}</details>`,
  ]
}

function row(figure: AuditFigure) {
  const { check, n, value, target, result } = cellsOf(figure)
  const label = figure.kind
    ? html`<span class="kind">${figure.kind}</span>`
    : html`<b>${PROBES[figure.probe]?.title}</b>`
  const verdict = html`<span class="${result.toLowerCase()}">${result}</span>`
  const number = html`<span class="number">${value}</span>`
  return figure.kind
    ? [label, '', n, number, '', verdict]
    : [label, check, n, number, target, verdict]
}

export async function examplesSection(examples: PicturedMiss[]): Promise<Markup[]> {
  const sections: Markup[] = []
  for (const own of groupBy(examples, ({ subject, probe }) => `${subject}\n${probe}`)) {
    const cards: Markup[] = []
    for (const example of own) cards.push(await card(example))
    const [{ subject, probe = '' }] = own
    sections.push(
      html`<details><summary>${PROBES[probe]?.title}: ${subject}</summary>${cards}</details>`,
    )
  }
  return sections
}
