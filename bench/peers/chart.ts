// Throughput as bars. Each workload has its own scale, which its fastest fills.
import { type Figures, median } from './figures.js'
import { RATES, rounded } from './report.js'

const WIDTH = 720
const BAR_START = 180
const LONGEST_BAR = 440
const LINE = 22
const COLOURS: Record<string, string> = { medjudge: '#0b6bcb', limit: '#c9ced6' }
const PEER_COLOUR = '#7a828e'

export function chartOf(figures: Figures): string {
  const marks = [text(12, LINE, 'Rewards a second: the median round, and the range of all rounds')]
  let y = LINE
  for (const [workload, label] of Object.entries(RATES)) {
    const bars = Object.entries(figures[workload] ?? {}).sort(
      ([, a], [, b]) => median(b) - median(a),
    )
    if (bars.length === 0) continue
    y += 1.5 * LINE
    marks.push(text(12, y, label, 'font-weight="bold"'))
    const most = Math.max(...bars.flatMap(([, rounds]) => rounds))
    const xOf = (rate: number) => Math.round(BAR_START + (LONGEST_BAR * rate) / most)
    for (const [name, rounds] of bars) {
      y += LINE
      const [least, middle, end] = [Math.min(...rounds), median(rounds), Math.max(...rounds)]
      const colour = COLOURS[name] ?? PEER_COLOUR
      marks.push(
        text(BAR_START - 8, y, name, 'text-anchor="end"'),
        `<path d="M${BAR_START} ${y - 4}H${xOf(middle)}" stroke="${colour}" stroke-width="16"/>`,
        `<path d="M${xOf(least)} ${y - 4}H${xOf(end)}" stroke="#111" stroke-width="2"/>`,
        text(xOf(end) + 8, y, rounded(middle)),
      )
    }
  }
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${y + LINE}" width="${WIDTH}" font-family="sans-serif" font-size="13" role="img">`,
    '<title>Rewards a second, by workload and server</title>',
    '<rect width="100%" height="100%" fill="#fff"/>',
    ...marks,
    '</svg>\n',
  ].join('\n')
}

function text(x: number, y: number, content: string, attributes = ''): string {
  return `<text x="${x}" y="${y}" ${attributes}>${content}</text>`
}
