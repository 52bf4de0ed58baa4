import { parse as parseYaml } from 'yaml'

const NUMBER = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i
const ONE_COMMA = /^[+-]?\d+,\d+(?:e[+-]?\d+)?$/i
const MAYBE_THOUSANDS = /^[+-]?[1-9]\d{0,2},\d{3}$/
const NOT_AVAILABLE = /^(?:|na|n\/a|#n\/a|nan|null|none|-)$/i
const TRUTH: Record<string, number> = { true: 1, yes: 1, correct: 1, false: 0, no: 0, incorrect: 0 }
// No string opens at an escaped quote, or a run of them would be scanned once from each.
const PYTHON_TOKEN =
  /(?<!\\)(?:"[^"\\]*(?:\\.[^"\\]*)*"|'([^'\\]*(?:\\.[^'\\]*)*)')|\b(?:None|nan)\b/g
const QUOTED_OR_BRACE = /((?<!\\)"[^"\\]*(?:\\.[^"\\]*)*"|\})(\s+(?=["{]))?/g

export function isBlank(value: unknown): boolean {
  return value === undefined || value === null || (typeof value === 'string' && !value.trim())
}

/** Where a number or a verdict belongs, these all mean that there is none. */
export function isNotAvailable(value: unknown): boolean {
  return isBlank(value) || (typeof value === 'string' && NOT_AVAILABLE.test(value.trim()))
}

/** The number in a cell, or what is wrong with it. True and false count as 1 and 0. */
export function toNumber(value: unknown, decimalComma = false): number | { fault: string } {
  if (typeof value === 'number' || typeof value === 'boolean') return finite(Number(value))
  if (typeof value !== 'string') return { fault: 'expected a number' }
  const text = value.normalize('NFKC').trim().replace('−', '-').toLowerCase()
  if (Object.hasOwn(TRUTH, text)) return TRUTH[text] as number
  if (NUMBER.test(text)) return finite(Number(text))
  if (!ONE_COMMA.test(text)) return { fault: 'expected a number' }
  if (decimalComma || !MAYBE_THOUSANDS.test(text)) return finite(Number(text.replace(',', '.')))
  return { fault: `${text} may hold a decimal or a thousands comma; write it with a point or none` }
}

function finite(value: number): number | { fault: string } {
  return Number.isFinite(value) ? value : { fault: 'expected a finite number' }
}

/** A list or an object that a table holds as JSON, or as Python prints it. Other text stays text. */
export function toStructure(value: unknown): unknown {
  if (typeof value !== 'string' || !/^\s*(?:\[\s*[[{'"\]\d-]|\{\s*['"])/.test(value)) return value
  try {
    return JSON.parse(value)
  } catch {
    try {
      return parseYaml(
        value.replace(PYTHON_TOKEN, asYamlToken).replace(QUOTED_OR_BRACE, withComma),
        { logLevel: 'error', prettyErrors: false },
      )
    } catch {
      return value
    }
  }
}

/** NumPy prints a list with no commas. */
function withComma(_found: string, member: string, gap: string | undefined): string {
  return gap ? `${member}, ` : member
}

/** YAML's double quotes take Python's escapes; its single quotes take none. */
function asYamlToken(token: string, singleQuoted: string | undefined): string {
  if (singleQuoted === undefined) return token.startsWith('"') ? token : 'null'
  const requoted = singleQuoted.replace(/\\.|"/g, (found) =>
    found === '"' ? '\\"' : found === "\\'" ? "'" : found,
  )
  return `"${requoted}"`
}
