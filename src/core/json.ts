import { fieldError, pastLimit } from './parse.js'

export interface JsonLimits {
  max_json_depth: number
  max_json_values: number
}

const BACKSLASH = 0x5c

/**
 * Parses JSON from a caller. Its shape is checked first, because 64 MB of `[{},{},...]` would hold
 * the thread for many seconds and take gigabytes.
 */
export function parseJson(text: string, limits: JsonLimits, field = ''): unknown {
  checkShape(text, limits, field)
  try {
    return JSON.parse(text)
  } catch (error) {
    throw fieldError('malformed_request', field, `not valid JSON${hint(text, error as Error)}`)
  }
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

/** The parser's own message quotes the text, which may be a patient's. */
function hint(text: string, { message }: Error): string {
  if (text.trim() === '') return ': it is empty'
  if (message.startsWith('Unexpected end')) return ': it ends too soon'
  if (/^Unexpected token '[NI]'/.test(message)) return ': JSON has no NaN, None or Infinity'
  const position = / at position (\d+)(?: \(line \d+ column \d+\))?$/.exec(message)?.[1]
  return position ? ` at character ${position}` : ''
}

function checkShape(text: string, limits: JsonLimits, field: string): void {
  const structure = /["[\]{},]/g
  let depth = 0
  let values = 0
  while (structure.test(text)) {
    const mark = text[structure.lastIndex - 1]
    if (mark === '"') structure.lastIndex = endOfString(text, structure.lastIndex)
    else if (mark === ']' || mark === '}') depth -= 1
    else {
      values += 1
      if (mark !== ',') depth += 1
    }
    if (depth < 0) return
    if (depth > limits.max_json_depth) {
      throw pastLimit(
        field,
        `JSON nested more than ${limits.max_json_depth} deep`,
        'max_json_depth',
      )
    }
    if (values > limits.max_json_values) {
      throw pastLimit(field, `more than ${limits.max_json_values} JSON values`, 'max_json_values')
    }
  }
}

function endOfString(text: string, from: number): number {
  for (let at = text.indexOf('"', from); at >= 0; at = text.indexOf('"', at + 1)) {
    let slashes = 0
    while (text.charCodeAt(at - slashes - 1) === BACKSLASH) slashes += 1
    if (slashes % 2 === 0) return at + 1
  }
  return text.length
}
