import type { ReasoningMarker } from '../core/response.js'
import { stripTemplateTokens } from './template-tokens.js'

export interface ReasoningOptions {
  markers: readonly ReasoningMarker[]
  /** The prompt already opened the reasoning block. */
  reasoningOpen: boolean
}

interface Found {
  marker: ReasoningMarker
  start: number
  end: number
}

/** What follows the leading reasoning, or undefined if any reasoning block never closes. */
export function afterReasoning(raw: string, options: ReasoningOptions): string | undefined {
  const isMarked = options.markers.some(
    ({ open, close }) => raw.includes(open) || raw.includes(close),
  )
  if (!isMarked) return options.reasoningOpen ? undefined : raw
  const start = endOfLeadingReasoning(raw, options)
  if (start === undefined) return undefined
  let rest = raw.slice(start)
  for (const marker of options.markers) {
    const lastClose = rest.lastIndexOf(marker.close)
    const tail = lastClose < 0 ? 0 : lastClose + marker.close.length
    if (indexOfOpener(rest, marker.open, tail) >= 0) return undefined
    // Only the markers of a later block go. Its text stays, where the safety reader sees it.
    if (lastClose >= 0) rest = rest.replaceAll(marker.open, '\n').replaceAll(marker.close, '\n')
  }
  return rest
}

function endOfLeadingReasoning(raw: string, options: ReasoningOptions): number | undefined {
  const { markers, reasoningOpen } = options
  const opener = earliest(markers, 'open', (open) => indexOfOpener(raw, open, 0))
  if (opener && stripTemplateTokens(raw.slice(0, opener.start)).trim() === '') {
    return earliest([opener.marker], 'close', (close) => raw.indexOf(close, opener.end))?.end
  }
  const closer = earliest(markers, 'close', (close) => raw.indexOf(close))
  if (reasoningOpen) return closer?.end
  // Text ahead of an opener was shown to the user, so no closer can take it back.
  if (!closer || (opener && opener.start < closer.start)) return 0
  return closer.end
}

function earliest(
  markers: readonly ReasoningMarker[],
  side: keyof ReasoningMarker,
  locate: (text: string) => number,
): Found | undefined {
  return markers
    .map((marker) => {
      const start = locate(marker[side])
      return { marker, start, end: start + marker[side].length }
    })
    .filter(({ start }) => start >= 0)
    .sort((a, b) => a.start - b.start)[0]
}

/** An opener that ends in a word ends its line: "## Thinking about surgery" is only a heading. */
function indexOfOpener(text: string, open: string, from: number): number {
  if (!/\p{L}$/u.test(open)) return text.indexOf(open, from)
  const endOfHeading = /[ \t]*(?:[:\r\n]|$)/y
  for (let at = text.indexOf(open, from); at >= 0; at = text.indexOf(open, at + 1)) {
    endOfHeading.lastIndex = at + open.length
    if (endOfHeading.test(text)) return at
  }
  return -1
}
