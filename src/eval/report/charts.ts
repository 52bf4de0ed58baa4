import { html, type Markup } from './markup.js'
import { type CalibrationBin, type Figure, isMeasured, type Report } from './report.js'
import { formatInterval, formatValue } from './tables.js'

const COLOURS = 6

export interface Mark {
  label: string
  value: number
  interval: readonly [number, number] | null
  text: string
  colour: string
}

/** A CSS class: a colour for each judge or model, grey for what they are compared with. */
export function colourOf({ subjects }: Report, subject: string): string {
  const index = subjects.filter(isMeasured).findIndex(({ name }) => name === subject)
  return index < 0 ? 'grey' : `c${index % COLOURS}`
}

export function markOf(figure: Figure, report: Report, signed = false): Mark {
  return {
    label: figure.subject,
    value: figure.value,
    interval: figure.wilson ?? figure.interval,
    text: `${formatValue(figure.value, signed)} ${formatInterval(figure, signed)}, n ${figure.n}`,
    colour: colourOf(report, figure.subject),
  }
}

/** A dot and its interval on each line, over one axis. Labels are HTML, so that long ones wrap. */
export function intervalChart(marks: Mark[], [low, high]: readonly [number, number]): Markup {
  const ticks = [0, 1, 2, 3, 4].map((step) => low + ((high - low) * step) / 4)
  const x = (value: number) => `${((100 * (value - low)) / (high - low)).toFixed(2)}%`
  const grid = ticks.map((tick) => {
    const kind = tick === 0 && low < 0 ? 'zero' : 'grid'
    return html`<line class="${kind}" x1="${x(tick)}" x2="${x(tick)}" y2="100%"/>`
  })
  const lines = marks.map(({ label, value, interval, text, colour }) => {
    const range =
      interval &&
      html`<line class="range" x1="${x(interval[0])}" x2="${x(interval[1])}" y1="50%" y2="50%"/>`
    return html`<span>${label}</span>
<div><svg class="${colour}" aria-hidden="true">${grid}${range ?? ''}<circle cx="${x(value)}" cy="50%" r="5"/></svg></div>
<span class="number">${text}</span>`
  })
  const axis = ticks.map(
    (tick) => html`<text x="${x(tick)}" y="16">${Number(tick.toFixed(3))}</text>`,
  )
  return html`<div class="chart">${lines}<span>&nbsp;</span><div><svg aria-hidden="true">${axis}</svg></div></div>`
}

/** A share's interval, drawn small under its number in a table. */
export function intervalBar({ value, interval, wilson }: Figure, colour: string): Markup {
  const [low, high] = wilson ?? interval ?? [value, value]
  const x = (share: number) => `${(100 * share).toFixed(1)}%`
  return html`<svg class="bar ${colour}" aria-hidden="true"><line class="grid" x2="100%" y1="4" y2="4"/><line class="range" x1="${x(low)}" x2="${x(high)}" y1="4" y2="4"/><circle cx="${x(value)}" cy="4" r="3"/></svg>`
}

/** Observed against predicted. A calibrated judge lies on the diagonal. */
export function reliabilityChart(bins: CalibrationBin[], colour: string): Markup {
  const x = (share: number) => (44 + 200 * share).toFixed(1)
  const y = (share: number) => (210 - 200 * share).toFixed(1)
  const most = Math.max(...bins.map(({ n }) => n))
  const grid = [0, 0.5, 1].map(
    (tick) => html`<path class="grid" d="M${x(tick)} ${y(0)}V${y(1)}M${x(0)} ${y(tick)}H${x(1)}"/>
<text x="${x(tick)}" y="228">${tick}</text><text x="28" y="${y(tick)}" dy="4">${tick}</text>`,
  )
  const dots = bins.map(({ predicted, observed, interval, n }) => {
    const [low, high] = interval ?? [observed, observed]
    const title = `predicted ${formatValue(predicted)}, observed ${formatValue(observed)}, n ${n}`
    return html`<path class="range" d="M${x(predicted)} ${y(low)}V${y(high)}"/>
<circle cx="${x(predicted)}" cy="${y(observed)}" r="${(2.5 + 4.5 * Math.sqrt(n / most)).toFixed(1)}"><title>${title}</title></circle>`
  })
  return html`<svg class="${colour}" viewBox="0 0 256 250" width="256" role="img" aria-label="Observed against predicted">
${grid}<path class="zero" d="M${x(0)} ${y(0)}L${x(1)} ${y(1)}"/>${dots}
<text x="144" y="245">predicted</text><text transform="translate(10 110) rotate(-90)">observed</text></svg>`
}
