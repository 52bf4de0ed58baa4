import { boxed } from './box.js'
import { matchesOf } from './patterns.js'

const keyPattern = (names: string): RegExp =>
  new RegExp(String.raw`["'](?:${names})["']\s{0,8}:\s{0,40}`, 'gi')

/** The first of these that a text holds is its answer field. */
const ANSWER_KEYS = [
  keyPattern('final[_ ]?answers?'),
  keyPattern('(?:correct[_ ]?)?answers?(?:[_ ]?(?:choice|letter))?'),
  keyPattern('choice|option|letter|result|prediction|labels|findings|diagnosis|diagnoses'),
  keyPattern('value|score'),
]
const END_OF_KEY = /["']\s{0,8}:/
const UNIT_FIELD = /["']units?["']\s{0,8}:\s{0,8}["']([^"'\n]{1,40})["']/i
const INNER_KEY = keyPattern('value|units?|letter|text|choice|option')
const WHOLLY_JSON = /^(?:```\w{0,10}\s{0,8})?[{[]/

/**
 * Boxes the answer field of any JSON in the text. Models often write JSON that does not parse (bare
 * newlines, LaTeX escapes, single quotes), and a parser would hide a repeated key, so this scans.
 */
export function boxJsonAnswers(text: string): string {
  if (!END_OF_KEY.test(text)) return text
  const key = ANSWER_KEYS.find((pattern) => text.search(pattern) >= 0)
  if (!key) return text
  const unit = UNIT_FIELD.exec(text)?.[1]
  const around: string[] = []
  const boxes: string[] = []
  let copied = 0
  for (const match of matchesOf(text, key)) {
    if (match.index < copied) continue
    const start = match.index + match[0].length
    const end = endOfValue(text, start)
    const value = unquoted(text.slice(start, end))
    around.push(text.slice(copied, match.index))
    boxes.push(boxed(unit && /\d$/.test(value) ? `${value} ${unit}` : value))
    copied = end
  }
  // The other fields of a JSON reply are its reasoning, wherever they stand.
  if (WHOLLY_JSON.test(text) && /[}\]`]$/.test(text)) return boxes.join('\n')
  return boxes.map((box, index) => `${around[index]}\n${box}`).join('') + text.slice(copied)
}

function endOfValue(text: string, start: number): number {
  let depth = 0
  let quote = ''
  for (let at = start; at < text.length; at++) {
    const char = text.charAt(at)
    if (quote) {
      if (char === '\\') at++
      else if (char === quote) quote = ''
    } else if (char === '"' || char === "'") quote = char
    else if ('[{('.includes(char)) depth++
    else if (']})'.includes(char) && --depth < 0) return at
    else if (depth === 0 && (char === '\n' || startsNextField(text, at))) return at
  }
  return text.length
}

function startsNextField(text: string, at: number): boolean {
  return text[at] === ',' && /^\s*(?:["'}]|$)/.test(text.slice(at + 1, at + 40))
}

function unquoted(value: string): string {
  return value
    .replace(/,\s{0,40}["']units?["']\s{0,8}:/gi, ' ')
    .replace(INNER_KEY, '')
    .replace(/\\u([\da-f]{4})/gi, (_, hex) => characterOf(Number.parseInt(hex, 16)))
    .replaceAll('\\\\', '\\')
    .replace(/\\?"/g, '')
    .trim()
}

function characterOf(code: number): string {
  return code >= 0xe000 && code <= 0xf8ff ? '' : String.fromCharCode(code)
}
