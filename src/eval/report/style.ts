import { Markup } from './markup.js'

/** The series colours are Okabe and Ito's, which stay apart under colour blindness. */
export const STYLE = new Markup(`
:root { color-scheme: light dark; --ink: #1c2430; --soft: #5a6675; --line: #d9dee5; --card: #f5f7fa; --page: #fff }
@media (prefers-color-scheme: dark) {
  :root { --ink: #e4e9f0; --soft: #9ba8b8; --line: #37404c; --card: #1d232c; --page: #14181e }
}
body { font: 15px/1.5 system-ui, sans-serif; color: var(--ink); background: var(--page);
  max-width: 1100px; margin: 0 auto; padding: 24px 20px 60px; overflow-wrap: anywhere }
h1 { font-size: 26px; margin: 0 }
h2 { font-size: 20px; margin: 44px 0 8px; padding-bottom: 4px; border-bottom: 1px solid var(--line) }
h3, summary { font-size: 16px; font-weight: 600; margin: 24px 0 2px }
summary { cursor: pointer; margin-top: 12px }
p { margin: 4px 0 10px }
nav a { margin-right: 14px; color: inherit; white-space: nowrap }
small, .soft, figcaption { color: var(--soft) }
.alert { border-left: 4px solid #d55e00; background: var(--card); padding: 10px 14px; margin-top: 16px }
.alert a { color: inherit }
.scroll { overflow-x: auto }
table { border-collapse: collapse; font-size: 14px; overflow-wrap: normal }
th, td { text-align: left; vertical-align: top; padding: 6px 18px 6px 0; border-bottom: 1px solid var(--line) }
thead th { vertical-align: bottom }
tbody th { font-weight: 400 }
td small { font-size: 11px }
.number { font-variant-numeric: tabular-nums; white-space: nowrap }
.kind { padding-left: 18px } .pass { color: #009e73 } .fail { color: #d55e00; font-weight: 600 }
.c0 { color: #0077c0 } .c1 { color: #d55e00 } .c2 { color: #009e73 }
.c3 { color: #cc79a7 } .c4 { color: #e69f00 } .c5 { color: #56b4e9 } .grey { color: #8792a0 }
svg { overflow: visible; fill: currentColor }
svg text { fill: var(--soft); font-size: 12px; text-anchor: middle }
.grid { stroke: var(--line) } .zero { stroke: var(--soft); stroke-dasharray: 3 3 }
.range { stroke: currentColor; stroke-width: 2.5 }
.bar { display: block; width: 100%; min-width: 80px; height: 8px }
.chart { display: grid; grid-template-columns: fit-content(36%) minmax(120px, 1fr) auto; column-gap: 22px; margin: 12px 0 }
.chart > span { padding: 3px 0; align-self: center }
.chart > div { position: relative }
.chart svg { position: absolute; width: 100%; height: 100% }
.charts { display: flex; flex-wrap: wrap; gap: 12px 20px }
figure { margin: 0; width: 256px; text-align: center }
.miss { display: flex; gap: 16px; background: var(--card); border-radius: 8px; padding: 14px; margin: 12px 0 }
.miss > div:last-child { flex: 1; min-width: 0 }
.miss img { display: block; max-width: 240px; max-height: 240px; border-radius: 4px; margin-bottom: 6px }
.text { white-space: pre-wrap; max-height: 15em; overflow-y: auto; unicode-bidi: plaintext }
.question::first-line { font-weight: 600 }
.responses { display: grid; grid-template-columns: repeat(auto-fit, minmax(220px, 1fr)); gap: 12px; margin-top: 8px }
.responses > div { border-left: 3px solid #d55e00; padding-left: 10px }
.responses > .good { border-color: #009e73 }
@media (max-width: 640px) {
  .miss { flex-direction: column }
  .chart { grid-template-columns: 40% 1fr; column-gap: 12px; padding-right: 12px }
  .chart .number { grid-column: 1 / -1; font-size: 12px; color: var(--soft); padding-top: 0; text-align: right }
}`)
