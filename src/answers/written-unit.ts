const ATOM = String.raw`(?:(?:square|sq\.?|cubic|international|degrees?|deg) )?(?:° ?)?\p{L}{1,16}(?:2O)?(?:\^-?\d|[23](?![\d.]\d))?(?: (?:of )?(?:Hg|H2O|mercury|water|squared)\b)?(?!\p{L})`
const JOINT = String.raw`(?: ?[/·×] ?\(?| per | (?=\p{L}{1,4}\^-))(?:\d{1,4}(?:\.\d{1,3})? ?)?`
const UNIT = new RegExp(
  String.raw`(\uE001? ?\(?)(?:%|per cent|(?=\/|per )|${ATOM}|°)(?:(?:${JOINT}|per )${ATOM}){0,4}`,
  'iuy',
)
const LAST_TERM = /(?: per | [/×] )(?!.*(?: per | [/×] )).*$/
const ALSO_A_WORD = /^(?:in|second|times?|doses?)$/i

/** What the reader needs to know of units. The judge supplies it, along with the case's analyte. */
export interface UnitSystem {
  /** The unit that the case wants, which need not be a known one. */
  expected: string | undefined
  isKnown(unit: string): boolean
  convert(value: number, from: string, to: string): number | undefined
}

/** The unit that starts at `from`, if the words there are one. */
export function unitAt(
  text: string,
  from: number,
  units: UnitSystem,
): { unit: string; end: number } | undefined {
  UNIT.lastIndex = from
  const [whole = '', opener = ''] = UNIT.exec(text) ?? []
  const start = from + opener.length
  let unit = whole.slice(opener.length)
  if (unit.includes('(') && text[start + unit.length] === ')') unit += ')'

  const { expected } = units
  if (expected && expected.length >= unit.length && isWrittenAt(text, start, expected))
    return { unit: expected, end: start + expected.length }
  if (/^per cent$/i.test(unit)) return { unit: '%', end: start + unit.length }

  // In "mL/min per MDRD" the unit ends sooner than it seems to.
  while (!units.isKnown(unit) && LAST_TERM.test(unit)) unit = unit.replace(LAST_TERM, '')
  const end = start + unit.length
  if (unit === '' || (opener.includes('(') && text[end] !== ')')) return undefined
  if (ALSO_A_WORD.test(unit) && /^ (?!or )[\p{L}\d]/u.test(text.slice(end, end + 4)))
    return undefined
  // An unknown word is prose, but an unknown quotient is a unit, and not the one that is wanted.
  return units.isKnown(unit) || /\p{L}\/\p{L}/u.test(unit) ? { unit, end } : undefined
}

function isWrittenAt(text: string, start: number, unit: string): boolean {
  const end = start + unit.length
  return text.startsWith(unit, start) && !/[\p{L}\d/^]/u.test(text.charAt(end))
}
