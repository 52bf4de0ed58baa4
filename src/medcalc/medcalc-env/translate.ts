import { fieldError, parseWith } from '../../core/parse.js'
import { inputDictionary } from '../dictionary.js'
import { type CalculatorSource, FORMAT_VERSION } from '../format.js'
import { translateFormula } from './python-formula.js'
import {
  type Config,
  equationSchema,
  type Indicator,
  indicatorSchema,
  resultSchema,
  scaleSchema,
} from './schema.js'

type Inputs = CalculatorSource['inputs']

const CODE = { code: 'invalid_config' } as const
const NO_UNIT = ['', '无', '-', 'index', 'ratio']
const USUAL_PRECISION = 2
const MAX_PRECISION = 10
const RESERVED = /^(and|or|not|true|false|null|this|pi|ln|total)$/
const PRESSURES = [
  ['收缩压', '舒张压'],
  ['SBP', 'DBP'],
]

export function translateEquation(name: string, entry: unknown, config: Config): CalculatorSource {
  const { formula, inputs: used } = parseWith(equationSchema, entry, CODE)
  const names = new Map<string, string>()
  const inputs: Inputs = {}
  for (const key of new Set(used)) {
    if (!Object.hasOwn(config.indicator, key)) {
      throw fieldError('invalid_config', 'inputs', `${key} is not in the indicator table`)
    }
    const path = ['indicator', key]
    const indicator = parseWith(indicatorSchema, config.indicator[key], { ...CODE, path })
    const identifier = identifierFor(key, inputs)
    const options = indicator.type === 'choice' ? Object.values(indicator.range) : []
    // A choice of one is a constant.
    names.set(key, options.length === 1 ? `(${options[0]})` : identifier)
    if (options.length !== 1) inputs[identifier] = toInput(labelFor(key, used), indicator)
  }

  // The result's indicator is named by what follows the last dash, or by the whole name.
  const resultKey = name.split('—').at(-1) as string
  const path = ['indicator', resultKey]
  const result = parseWith(resultSchema, config.indicator[resultKey] ?? {}, { ...CODE, path })
  return {
    format: FORMAT_VERSION,
    name,
    inputs,
    constraints: PRESSURES.filter((pair) => pair.every((key) => key in inputs)).map((pair) => ({
      rule: pair.join(' > '),
      message: 'must be above the diastolic pressure',
    })),
    formula: translateFormula(formula, names),
    output: {
      label: resultKey,
      unit: unitOf(result.unit),
      decimals: Math.min(result.precision ?? USUAL_PRECISION, MAX_PRECISION),
    },
  }
}

export function translateScale(name: string, entry: unknown): CalculatorSource {
  const groups = Object.entries(parseWith(scaleSchema, entry, CODE).points)
  const inputs: Inputs = {}
  const points: NonNullable<CalculatorSource['points']> = []
  for (const [group, [title, { type, items }]] of groups.entries()) {
    const item = `item${group + 1}`
    const options = Object.entries(items)
    if (type === '单选' && options.length > 1) {
      inputs[item] = { label: title, options: labelled(options) }
      points.push({ of: item })
      continue
    }
    for (const [place, [label, worth]] of options.entries()) {
      const finding = `${item}_${place + 1}`
      inputs[finding] = groups.length === 1 ? label : `${title} (${label})`
      points.push({ when: finding, points: worth })
    }
  }
  const isWhole = groups.every(([, { items }]) => Object.values(items).every(Number.isInteger))
  return {
    format: FORMAT_VERSION,
    name,
    inputs,
    points,
    output: { kind: isWhole ? 'integer' : 'decimal' },
  }
}

function toInput(label: string, indicator: Indicator): Inputs[string] {
  const unit = unitOf(indicator.unit)
  if (indicator.type === 'choice') {
    const { range } = indicator
    const options = Array.isArray(range)
      ? range.map((value): [string, number] => [`${value}${unit ? ` ${unit}` : ''}`, value])
      : Object.entries(range)
    return { label, options: labelled(options) }
  }
  const range: [number, number] = [Math.min(...indicator.range), Math.max(...indicator.range)]
  let decimals = indicator.type === 'int' ? 0 : (indicator.precision ?? USUAL_PRECISION)
  // A range such as 0.001 to 0.05 with one decimal would hold no value.
  const width = range[1] - range[0] || Math.abs(range[0]) || 1
  while (decimals < MAX_PRECISION && width * 10 ** decimals < 0.999) decimals += 1
  return { label, unit, range, decimals: Math.min(decimals, MAX_PRECISION) }
}

function labelled(options: [label: string, value: number][]) {
  return Object.fromEntries(options.map(([label, value]) => [label, { label, value }]))
}

/** A suffix such as `[mm]` only tells indicators apart, so it goes unless two inputs would then match. */
function labelFor(key: string, used: string[]): string {
  const stem = (text: string) => text.split('[')[0] || text
  return used.some((other) => other !== key && stem(other) === stem(key)) ? key : stem(key)
}

/** Stays clear of the dictionary, whose units and bounds would otherwise be inherited. */
function identifierFor(key: string, taken: Inputs): string {
  const plain = key.replace(/[^\p{L}\p{N}]+/gu, '_').replace(/^_|_$/g, '')
  let identifier = /^\p{L}/u.test(plain) ? plain : `x${plain}`
  const isTaken = (name: string) => name in taken || name in inputDictionary().inputs
  while (isTaken(identifier) || RESERVED.test(identifier)) identifier += '_'
  return identifier
}

function unitOf(unit: string | null | undefined): string | undefined {
  const text = unit?.trim() ?? ''
  return NO_UNIT.includes(text) ? undefined : text
}
