import { fieldError, shortName } from '../core/parse.js'
import type { ChoiceInput, Input, NumberInput } from './calculator.js'
import { dayNumber } from './dates.js'
import type { Value } from './expression/compile.js'
import { compare, forDisplay } from './rounding.js'
import { alternativeUnits, convert, isKnownUnit } from './units/convert.js'

export interface Reading {
  value: Value
  /** The quantity as it was given, when that was in another unit. */
  original?: string
}

interface Quantity {
  value: number
  unit?: string
}

const MAX_TEXT_LENGTH = 500
const QUANTITY = /^([-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?)\s*(.*)$/is
/** What `1,200`, `1 200` or `3-4` leaves in front of the unit. Only a power of ten belongs there. */
const REST_OF_NUMBER = /^(?!10(?:[\^*e]|[⁰¹²³⁴-⁹]))[,.'/-]? ?\d/
const TRUTH = new Map([
  ...['true', 'yes', 'y', '1', 'present'].map((word) => [word, true] as const),
  ...['false', 'no', 'n', '0', 'absent'].map((word) => [word, false] as const),
])

/** Turns what a caller sent into what formulas see. Errors never quote the patient's value. */
export function readInput(input: Input, given: unknown, field: string): Reading {
  const refuse = (cause: string): never => {
    throw fieldError('invalid_request', field, cause)
  }
  if (typeof given === 'string' && given.length > MAX_TEXT_LENGTH) {
    refuse(`is longer than ${MAX_TEXT_LENGTH} characters`)
  }
  const text = typeof given === 'object' ? '' : String(given).trim()
  switch (input.type) {
    case 'number':
      return readNumber(input, given, refuse)
    case 'boolean':
      return { value: TRUTH.get(text.toLowerCase()) ?? refuse('must be true or false') }
    case 'date':
      return { value: dayNumber(text) ?? refuse('must be a calendar date, written YYYY-MM-DD') }
    case 'choice': {
      const keys = input.options.map(({ key }) => key)
      return { value: findOption(input, text) ?? refuse(`must be one of ${keys.join(', ')}`) }
    }
  }
}

function readNumber(input: NumberInput, given: unknown, refuse: (cause: string) => never): Reading {
  const quantity = toQuantity(given)
  if (!quantity || !Number.isFinite(quantity.value)) {
    return refuse('must be a number, a text such as "1.2 mg/dL", or {value, unit}')
  }
  const { unit: to = '', analyte, limits } = input
  const from = quantity.unit?.trim() || to
  if (from !== to && REST_OF_NUMBER.test(from))
    refuse('write one number, with a decimal point and no separators')
  const value = convert(quantity.value, { from, to, analyte })
  if (value === undefined) {
    const cause = isKnownUnit(from)
      ? `cannot convert from ${from}`
      : `unknown unit ${shortName(from)}`
    const usual = [to, ...alternativeUnits(to, analyte)].join(' or ')
    return refuse(`${cause}; ${to ? `use ${usual}` : 'it takes no unit'}`)
  }
  if (!Number.isFinite(value) || compare(value, limits[0]) < 0 || compare(value, limits[1]) > 0) {
    const [low, high] = limits.map(forDisplay)
    refuse(`impossible value; it must be from ${low} to ${high} ${to}`.trim())
  }
  if (input.integer && !Number.isInteger(value)) refuse('must be a whole number')
  return from === to ? { value } : { value, original: `${quantity.value} ${from}` }
}

function toQuantity(given: unknown): Quantity | undefined {
  if (typeof given === 'number') return { value: given }
  if (typeof given === 'string') {
    const match = QUANTITY.exec(given.trim().replace(/^−/, '-'))
    return match ? { value: Number(match[1]), unit: match[2] } : undefined
  }
  const { value, unit, ...rest } = (
    Array.isArray(given) && given.length === 2 ? { value: given[0], unit: given[1] } : given
  ) as Record<string, unknown>
  const hasUnit = typeof unit === 'string' && unit.length <= MAX_TEXT_LENGTH
  if (typeof value !== 'number' || Object.keys(rest).length > 0) return undefined
  return hasUnit ? { value, unit } : unit == null ? { value } : undefined
}

/** By key, else by key or label in any letter case, else by a value that only one option has. */
function findOption({ options }: ChoiceInput, text: string): string | undefined {
  if (options.some(({ key }) => key === text)) return text
  const plain = (words: string) => words.toLowerCase().replace(/[\s_-]+/g, ' ')
  const wanted = plain(text)
  const named = options.filter(({ key, label }) => plain(key) === wanted || plain(label) === wanted)
  const found =
    named.length > 0
      ? named
      : options.filter(({ value }) => value !== undefined && `${value}` === text)
  return found.length === 1 ? found[0]?.key : undefined
}
