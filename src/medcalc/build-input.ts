import { fieldError } from '../core/parse.js'
import type { Input, Interval, NumberInput, Option } from './calculator.js'
import type { Dictionary, InputEntry } from './format.js'
import { convert } from './units/convert.js'

/** Lays a calculator's entry over the dictionary's entry of the same name, or the one in `from`. */
export function buildInput(name: string, own: InputEntry, dictionary: Dictionary): Input {
  const key = own.from ?? name
  const shared = Object.hasOwn(dictionary.inputs, key) ? dictionary.inputs[key] : undefined
  if (own.from && !shared) throw fault(name, `${key} is not in the input dictionary`)
  const ownType = typeOf(own)
  const base = shared && (!ownType || ownType === typeOf(shared)) ? shared : undefined
  const entry = { ...(base && inUnit(base, own, name)), ...own }
  const type = typeOf(entry)
  if (!entry.label || !type) {
    throw fault(
      name,
      'is not in the input dictionary, so it needs a label and a range, options or a type',
    )
  }

  const common = {
    name,
    label: entry.label,
    shared: base && key,
    optional: entry.optional ?? false,
    onlyFor: entry.only_for,
  }
  const expected = type === 'choice' ? 'string' : type
  if (entry.default !== undefined && typeof entry.default !== expected) {
    throw fault(name, `the default does not suit a ${type}`)
  }
  switch (type) {
    case 'number':
      return { ...common, ...numberFields(name, entry) }
    case 'boolean': {
      const assumed = entry.optional === undefined ? false : undefined
      return { ...common, type, default: (entry.default as boolean | undefined) ?? assumed }
    }
    case 'choice': {
      const options = buildOptions(entry.options)
      if (options.length < 2) throw fault(name, 'needs at least two options')
      if (entry.default !== undefined && !options.some(({ key }) => key === entry.default)) {
        throw fault(name, 'the default is not one of the options')
      }
      return { ...common, type, options, default: entry.default as string | undefined }
    }
    case 'date':
      return { ...common, type }
  }
}

function typeOf(entry: InputEntry): Input['type'] | undefined {
  return entry.type ?? (entry.options ? 'choice' : entry.range ? 'number' : undefined)
}

/** A calculator that works in another unit still gets the dictionary's bounds. */
function inUnit(base: InputEntry, own: InputEntry, name: string): InputEntry {
  if (!own.unit || own.unit === base.unit || !base.range) return base
  const conversion = { from: base.unit ?? '', to: own.unit, analyte: base.analyte }
  const converted = (interval: Interval) =>
    interval.map((end) => convert(end, conversion)) as Interval
  if (convert(1, conversion) === undefined) {
    if (own.range) return {}
    throw fault(name, `${own.unit} does not convert from the dictionary's ${base.unit}`)
  }
  const range = converted(base.range)
  const magnitude = Math.log10((base.range[1] - base.range[0]) / (range[1] - range[0]))
  return {
    ...base,
    range,
    limits: base.limits && converted(base.limits),
    decimals: Math.max(0, (base.decimals ?? 0) + Math.round(magnitude)),
    integer: false,
    default: typeof base.default === 'number' ? convert(base.default, conversion) : undefined,
  }
}

function numberFields(
  name: string,
  entry: InputEntry,
): Omit<NumberInput, 'name' | 'label' | 'optional'> {
  const { range, unit, analyte, integer = false } = entry
  if (!range) throw fault(name, 'needs a range')
  const [low, high] = range
  const limits: Interval =
    entry.limits ??
    (integer ? range : [low > 0 ? low / 10 : low * 10, high > 0 ? high * 10 : high / 10])
  if (low < limits[0] || high > limits[1]) throw fault(name, 'the range must lie within the limits')
  const fallback = entry.default as number | undefined
  if (fallback !== undefined && (fallback < limits[0] || fallback > limits[1])) {
    throw fault(name, 'the default must lie within the limits')
  }
  const written = Math.max(...range.map((end) => String(end).split('.')[1]?.length ?? 0))
  const decimals = integer ? 0 : (entry.decimals ?? written)
  return { type: 'number', unit, analyte, range, limits, decimals, integer, default: fallback }
}

function buildOptions(options: InputEntry['options'] = []): Option[] {
  const entries = Array.isArray(options)
    ? options.map((key) => [key, {}] as const)
    : Object.entries(options)
  return entries.map(([key, option]) => ({ key, label: key.replaceAll('_', ' '), ...option }))
}

function fault(name: string, cause: string): Error {
  return fieldError('invalid_config', `inputs.${name}`, cause)
}
