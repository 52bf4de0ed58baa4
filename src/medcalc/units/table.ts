export type Dimension =
  | 'mass'
  | 'amount'
  | 'equivalents'
  | 'activity'
  | 'length'
  | 'time'
  | 'temperature'
  | 'angle'
  | 'points'

/** A multiple of base units: g, mol, Eq, IU, m, s, K. */
export interface Unit {
  factor: number
  powers: Partial<Record<Dimension, number>>
  /** Added after the factor. Only temperatures have one. */
  offset?: number
}

type Powers = Unit['powers']

const MASS: Powers = { mass: 1 }
const LENGTH: Powers = { length: 1 }
const VOLUME: Powers = { length: 3 }
const TIME: Powers = { time: 1 }
const PRESSURE: Powers = { mass: 1, length: -1, time: -2 }
const ENERGY: Powers = { mass: 1, length: 2, time: -2 }
const DAY = 86_400
const PASCAL = 1000
const MM_HG = 133.322387415 * PASCAL

const PREFIXES: [symbols: string, name: string, factor: number][] = [
  ['', '', 1],
  ['k', 'kilo', 1e3],
  ['d', 'deci', 1e-1],
  ['c', 'centi', 1e-2],
  ['m', 'milli', 1e-3],
  ['u mc', 'micro', 1e-6],
  ['n', 'nano', 1e-9],
  ['p', 'pico', 1e-12],
  ['f', 'femto', 1e-15],
]

const PREFIXED: [symbols: string, names: string, factor: number, powers: Powers][] = [
  ['g gm', 'gram gramme', 1, MASS],
  ['mol', 'mol mole', 1, { amount: 1 }],
  ['osm osmol', 'osmol osmole', 1, { amount: 1 }],
  ['eq', 'equivalent', 1, { equivalents: 1 }],
  ['iu u', 'unit', 1, { activity: 1 }],
  ['l', 'liter litre', 1e-3, VOLUME],
  ['m', 'meter metre', 1, LENGTH],
  ['gy', 'gray', 1, { length: 2, time: -2 }],
]

/** Names that also have a plural in -s end in `+`. */
const PLAIN: [names: string, factor: number, powers: Powers][] = [
  ['lb+ pound+', 453.59237, MASS],
  ['oz ounce+', 28.349523125, MASS],
  ['in inch inches', 0.0254, LENGTH],
  ['ft foot feet', 0.3048, LENGTH],
  ['diopter+ dioptre+', 1, { length: -1 }],
  ['cc', 1e-6, VOLUME],
  ['ms msec+ millisecond+', 1e-3, TIME],
  ['s sec+ second+', 1, TIME],
  ['min+ minute+', 60, TIME],
  ['h hr+ hour+', 3600, TIME],
  ['d day+', DAY, TIME],
  ['wk+ week+', 7 * DAY, TIME],
  ['mo month+', 30.4375 * DAY, TIME],
  ['y yr+ year+', 365.25 * DAY, TIME],
  ['bpm', 1 / 60, { time: -1 }],
  ['hz', 1, { time: -1 }],
  ['pa pascal+', PASCAL, PRESSURE],
  ['kpa kilopascal+', 1e3 * PASCAL, PRESSURE],
  ['mbar hpa', 100 * PASCAL, PRESSURE],
  ['mmhg torr', MM_HG, PRESSURE],
  ['cmh2o', 98.0665 * PASCAL, PRESSURE],
  ['atm', 101_325 * PASCAL, PRESSURE],
  ['dyn dyne+', 1e-2, { mass: 1, length: 1, time: -2 }],
  ['wu', (MM_HG * 60) / 1e-3, { mass: 1, length: -4, time: -1 }],
  ['j joule+', 1e3, ENERGY],
  ['kj kilojoule+', 1e6, ENERGY],
  // A calorie in medicine is the dietary one.
  ['kcal+ kilocalorie+ calorie+', 4.184e6, ENERGY],
  ['w watt+', 1e3, { mass: 1, length: 2, time: -3 }],
  ['ukat', 60, { activity: 1 }],
  ['% percent', 0.01, {}],
  ['fraction ratio', 1, {}],
  ['cell+ platelet+ beat+ breath+ drop+ gtt+ dose+ time+', 1, {}],
  ['k thousand', 1e3, {}],
  ['million', 1e6, {}],
  ['° deg degree+', 1, { angle: 1 }],
  ['point+ pt+', 1, { points: 1 }],
]

function buildTable(): Map<string, Unit> {
  const table = new Map<string, Unit>()
  for (const [symbols, names, base, powers] of PREFIXED) {
    for (const [prefixes, prefixName, scale] of PREFIXES) {
      const unit = { factor: base * scale, powers }
      for (const prefix of prefixes.split(' ')) {
        for (const symbol of symbols.split(' ')) table.set(prefix + symbol, unit)
      }
      for (const name of names.split(' ')) {
        table.set(prefixName + name, unit).set(`${prefixName}${name}s`, unit)
      }
    }
  }
  for (const [names, factor, powers] of PLAIN) {
    for (const name of names.split(' ')) {
      table.set(name.replace('+', ''), { factor, powers })
      table.set(name.replace('+', 's'), { factor, powers })
    }
  }
  return table.set('kgs', { factor: 1e3, powers: MASS })
}

/** By lower-case spelling, with `u` for micro. */
export const UNITS: ReadonlyMap<string, Unit> = buildTable()

const CELSIUS: Unit = { factor: 1, offset: 273.15, powers: { temperature: 1 } }
const FAHRENHEIT: Unit = { factor: 5 / 9, offset: 459.67 * (5 / 9), powers: { temperature: 1 } }

export const TEMPERATURES: ReadonlyMap<string, Unit> = new Map([
  ['c', CELSIUS],
  ['celsius', CELSIUS],
  ['centigrade', CELSIUS],
  ['f', FAHRENHEIT],
  ['fahrenheit', FAHRENHEIT],
  ['kelvin', { factor: 1, powers: { temperature: 1 } }],
])
