import type { UnitSystem } from '../answers/written-unit.js'
import { convert, isKnownUnit } from '../medcalc/units/convert.js'
import { normalizeUnit } from '../medcalc/units/parse-unit.js'

const PER_BODY_SURFACE = /\/1\.73 ?m\^?2$/
const OSMOLES = /^(m?osm(?:ol)?)\/(?:kg|l)$/
const MOLES_OR_EQUIVALENTS = /^[mu]?(?:mol|eq)\b/

/** The calculators' units, and three shorthands that clinicians take for granted. */
export function unitSystem(expected: string | undefined, analyte: string | undefined): UnitSystem {
  const spellings = new Map<string, string>()
  const spelt = (unit: string): string => {
    const spelling = spellings.get(unit) ?? normalizeUnit(unit)
    spellings.set(unit, spelling)
    return spelling
  }
  return {
    expected,
    isKnown: (unit) => unit !== '' && isKnownUnit(unit),
    convert: (value, from, to) =>
      convert(value, { from, to, analyte }) ??
      byShorthand(value, { from: spelt(from), to: spelt(to), analyte }),
  }
}

/** Takes units as `normalizeUnit` spells them. */
function byShorthand(
  value: number,
  { from, to, analyte }: { from: string; to: string; analyte: string | undefined },
): number | undefined {
  // An eGFR is often given in plain mL/min.
  if (PER_BODY_SURFACE.test(to))
    return convert(value, { from, to: to.replace(PER_BODY_SURFACE, '') })
  // A litre of serum water is taken to weigh a kilogram.
  if (OSMOLES.test(from) || OSMOLES.test(to))
    return convert(value, { from: from.replace(OSMOLES, '$1/l'), to: to.replace(OSMOLES, '$1/l') })
  // With no analyte named, an ion is taken to have one charge.
  if (!analyte && MOLES_OR_EQUIVALENTS.test(from) && MOLES_OR_EQUIVALENTS.test(to))
    return convert(value, { from, to, analyte: 'sodium' })
  return undefined
}
