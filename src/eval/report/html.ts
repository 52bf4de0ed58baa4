import type { PicturedMiss } from '../findings.js'
import type { AuditReport } from './audit.js'
import { auditSection, examplesSection } from './audit-html.js'
import {
  colourOf,
  intervalBar,
  intervalChart,
  type Mark,
  markOf,
  reliabilityChart,
} from './charts.js'
import { missesSection } from './html-misses.js'
import { html, type Markup, table } from './markup.js'
import { MEASURES } from './measures.js'
import { type Figure, headlineOf, type Listing, type Report, type RunRecord } from './report.js'
import { STYLE } from './style.js'
import {
  type FigureTable,
  figureTables,
  formatInterval,
  formatValue,
  groupBy,
  headlineDifferences,
  headlineTitle,
  speedTable,
} from './tables.js'

const POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"
const MAX_OPEN_ROWS = 20

type Section = [id: string, title: string, content: Markup[]]

export async function renderHtml(
  report: Report,
  misses: PicturedMiss[],
  examples: PicturedMiss[] = [],
): Promise<string> {
  return page(`medjudge eval ${report.kind}`, report, [
    ['headline', headlineTitle(report), headline(report)],
    ['figures', 'All figures', figureTables(report).map((table) => figureTable(table, report))],
    ['calibration', 'Calibration', calibration(report)],
    ['misses', 'Worst misses', await missesSection(misses)],
    ['audit', 'Audit', report.audit ? auditSection(report.audit) : []],
    ['examples', 'Worst examples of the audit', await examplesSection(examples)],
    ['rows', 'Rows to check', listings(report, report.listings)],
    ['run', 'The run', theRun(report)],
  ])
}

export async function renderAuditHtml(
  report: AuditReport,
  examples: PicturedMiss[],
): Promise<string> {
  const notes = report.notes.map((note) => html`<p>${note}</p>`)
  return page('medjudge audit', report, [
    ['audit', 'Probes', [...notes, ...auditSection(report.audit)]],
    ['examples', 'Worst examples', await examplesSection(examples)],
    ['rows', 'Rows to check', listings(report, [])],
    ['run', 'The run', theRun(report)],
  ])
}

/** One page that needs no script, no network and no other file. */
function page(heading: string, report: RunRecord, all: Section[]): string {
  const sections = all.filter(([, , content]) => content.length > 0)
  const { bad_rows: bad, failed_calls: failed } = report.problems
  return html`<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${heading}</title><style>${STYLE}</style></head><body>
<h1>${heading}</h1>
<p class="soft">${report.path} · ${report.cases} cases · ${report.created.slice(0, 16).replace('T', ' ')} UTC</p>
<nav>${sections.map(([id, title]) => html`<a href="#${id}">${id === 'headline' ? 'Headline' : title}</a> `)}</nav>
${bad + failed > 0 && html`<p class="alert">Bad rows: ${bad}. Failed calls: ${failed}. <a href="#rows">See which.</a></p>`}
${sections.map(([id, title, content]) => html`<h2 id="${id}">${title}</h2>\n${content}\n`)}
</body></html>
`.text
}

function headline(report: Report): Markup[] {
  const figures = report.subjects.flatMap(({ name }) => headlineOf(report, name) ?? [])
  const quoted = report.quoted.map(({ name, value, source }): Mark => {
    const text = `${value.toFixed(2)}, from ${source}`
    return { label: `${name} (quoted)`, value, interval: null, text, colour: 'grey' }
  })
  const differences = headlineDifferences(report).map((difference) => ({
    ...markOf(difference, report, true),
    label: `${difference.subject} minus ${difference.other}`,
  }))
  const reach = differences.flatMap(({ value, interval }) => interval ?? value).map(Math.abs)
  const span = Math.ceil(Math.max(0.01, ...reach) * 10) / 10
  const { meaning, unit } = MEASURES[report.headline.measure]
  const method = figures[0]?.wilson ? "Wilson's" : 'from resampling questions'
  return [
    html`<p class="soft">${meaning} n counts ${unit}; the 95% intervals are ${method}.</p>
${intervalChart([...figures.map((figure) => markOf(figure, report)), ...quoted], [0, 1])}
${report.notes.map((note) => html`<p>${note}</p>`)}
${
  differences.length > 0 &&
  html`<h3>Paired differences</h3><p class="soft">On the same questions. An interval that crosses zero does not settle which is better.</p>
${intervalChart(differences, [-span, span])}`
}`,
  ]
}

function figureTable({ measure, by, title, subjects, rows }: FigureTable, report: Report): Markup {
  const { meaning, unit, scale } = MEASURES[measure]
  const body = rows.map(({ label, figures }) => {
    const n = Math.max(...figures.map((figure) => figure?.n ?? 0))
    const cell = (figure: Figure) => html`<span class="number">${formatValue(figure.value)}<br>
<small>${formatInterval(figure)}${figure.n !== n && ` n ${figure.n}`}</small></span>
${scale === 'share' && intervalBar(figure, colourOf(report, figure.subject))}`
    return [label, n, ...figures.map((figure) => figure && cell(figure))]
  })
  const content = table([[by ?? '', unit, ...subjects], ...body])
  if (!by) return html`<h3>${title}</h3><p class="soft">${meaning}</p>${content}`
  const aspect = rows[0]?.figures.find(Boolean)?.aspect
  const isOpen = rows.length <= MAX_OPEN_ROWS && aspect === report.headline.aspect
  return html`<details${isOpen && html` open`}><summary>${title}</summary>${content}</details>`
}

function calibration(report: Report): Markup[] {
  const charts = groupBy(report.calibration, ({ subject }) => subject).map((bins) => {
    const [{ subject }] = bins
    return html`<figure>${reliabilityChart(bins, colourOf(report, subject))}<figcaption>${subject}</figcaption></figure>`
  })
  if (charts.length === 0) return []
  return [
    html`<p class="soft">For pairs, the judge's confidence against how often it was right. For groups,
the reward against the label, scaled from 0 to 1. A larger dot holds more.</p>
<div class="charts">${charts}</div>`,
  ]
}

function listings({ problems }: RunRecord, listings: Listing[]): Markup[] {
  const own = {
    name: 'problems',
    title: 'Bad rows and failed calls',
    total: problems.bad_rows + problems.failed_calls,
    columns: ['place', 'judge', 'cause'],
    rows: problems.first.map(({ place, subject = '', message }) => [place, subject, message]),
  }
  return [...(own.total > 0 ? [own] : []), ...listings].map(
    ({
      name,
      title,
      total,
      columns,
      rows,
    }) => html`<details${total <= MAX_OPEN_ROWS && html` open`}>
<summary>${title}: ${total}</summary>
${total > rows.length && html`<p class="soft">The first ${rows.length}; ${name}.jsonl has them all.</p>`}
${table([columns, ...rows])}</details>`,
  )
}

function theRun(report: RunRecord): Markup[] {
  const files = report.files.map(({ path, rows, read, unread }) => {
    const taken = Object.entries(read).map(([column, field]) =>
      column === field ? column : `${column} as ${field}`,
    )
    return [path, rows, taken.join(', '), unread.join(', ')]
  })
  return [
    table(speedTable(report)),
    html`<h3>Files</h3>${table([['', 'rows', 'columns read', 'not read'], ...files])}
<p class="soft">medjudge ${report.medjudge}, seed ${report.seed}. report.json holds every figure.</p>`,
  ]
}
