import { type Dimension, TEMPERATURES, UNITS, type Unit } from './table.js'

const MAX_UNIT_LENGTH = 64
const SUPERSCRIPTS = /[⁻⁰¹²³⁴-⁹]+/g
const TOKEN =
  /\s*(?:([/*()])|(\d+(?:\.\d+)?|mmhg|cmh2o|[a-z]+|[%°])(?:\^(-?\d+)|(?<=[a-z])(-?\d))?)/y

/** One spelling for the many ways to write a unit: `µmol / l` and `umol/L` give the same text. */
export function normalizeUnit(text: string): string {
  return (
    text
      .replace(SUPERSCRIPTS, (digits) => `^${digits}`)
      .replaceAll('º', '°')
      .normalize('NFKC')
      .replaceAll('μ', 'u')
      .replaceAll('−', '-')
      // The only place where letter case matters: mM is a concentration, mm a length.
      .replace(/\b([munp])M\b(?! ?(?:Hg|\^|\d))/g, '($1mol/l)')
      .toLowerCase()
      .replace(/\*\*|(?<=10)[*e](?=\d)/g, '^')
      .replace(/[·⋅×]|\bx(?= ?10)|(?<=[a-z])\.(?=[a-z])/g, '*')
      .replace(/\bper\b(?! ?cent\b)/g, '/')
      .replace(/\bper cent\b/, '%')
      // Older charts write mg/dL as mg%.
      .replace(/(?<=g) ?%$/, '/dl')
      .replace(/\b(?:mm|millimet(?:er|re)s?) ?(?:of )?(?:hg|mercury)\b/g, 'mmhg')
      .replace(/\bcm ?(?:of )?(?:h2o|water)\b/g, 'cmh2o')
      .replace(/\bwood units?\b/, 'wu')
      .replace(/\binternational (?=unit)/, '')
      .replace(/\/ ?kg ?(?:of )?(?:h2o|water)\b/, '/kg')
      .replace(/\b(?:square|sq\.?) ([a-z]+)/g, '$1^2')
      .replace(/\bcubic ([a-z]+)/g, '$1^3')
      .replace(/ squared\b/g, '^2')
      .replace(/\s+/g, ' ')
      .replace(/ ?([/*^]) ?/g, '$1')
      .trim()
      .replace(/^\*|\.$/g, '')
  )
}

/** Reads a product of units such as `mL/min/1.73 m²` or `10^9/L`. The empty text is a pure number. */
export function parseUnit(text: string): Unit | undefined {
  if (text.length > MAX_UNIT_LENGTH) return undefined
  const spelling = normalizeUnit(text)
  const temperature = TEMPERATURES.get(spelling.replace(/^(?:°|deg(?:rees?)?) ?/, ''))
  if (temperature) return temperature
  if (/^[\d.]+$/.test(spelling) && spelling !== '1') return undefined

  let unit: Unit = { factor: 1, powers: {} }
  // As clinicians write it, a slash divides by all that follows: mL/kg·min is mL/kg/min.
  const groupSigns = [1]
  let sign = 1
  TOKEN.lastIndex = 0
  while (TOKEN.lastIndex < spelling.length) {
    const match = TOKEN.exec(spelling)
    if (!match) return undefined
    const [, operator, name = '', power, barePower] = match
    if (operator === '/') sign = -(groupSigns.at(-1) as number)
    else if (operator === '(') groupSigns.push(sign)
    else if (operator === ')') {
      if (groupSigns.length === 1) return undefined
      sign = groupSigns.pop() as number
    } else if (!operator) {
      const term = /^\d/.test(name) ? { factor: Number(name), powers: {} } : UNITS.get(name)
      if (!term) return undefined
      unit = multiply(unit, term, sign * Number(power ?? barePower ?? 1))
    }
  }
  const isUsable = unit.factor > 0 && Number.isFinite(unit.factor)
  const dangles = groupSigns.length > 1 || /[/*]$/.test(spelling)
  return isUsable && !dangles ? unit : undefined
}

function multiply(unit: Unit, term: Unit, power: number): Unit {
  const powers = { ...unit.powers }
  for (const [dimension, own] of Object.entries(term.powers) as [Dimension, number][]) {
    powers[dimension] = (powers[dimension] ?? 0) + own * power
  }
  return { factor: unit.factor * term.factor ** power, powers }
}
