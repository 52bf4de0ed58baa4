export interface Numeral {
  value: number
  /** Half of the last written place: how far the value may be from what was rounded to it. */
  slack: number
  start: number
  end: number
  /** Its digits and separators make no single number, as in "1,2,3". */
  malformed: boolean
  inWords: boolean
}

const SMALL = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
  fifteen sixteen seventeen eighteen nineteen`.split(/\s+/)
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ')

// The groups are named where they are read, because named groups slow every match.
const SIGN = String.raw`((?<![\p{L}\d)%-])-|(?<=[=\uE000] ?)- |\b(?:minus|negative) )?`
const DIGITS = String.raw`([1-9]\d{0,2}(?:[ ']\d{3}(?!\d|\/\d)){1,5}(?:[.,]\d+)?|\d[\d.,]*(?<=\d)|(?<![\p{L}.])\.\d+)`
const FRACTION = String.raw`(?: (\d{1,3})\/(\d{1,3})| ?\/ ?(\d{1,15}))(?![.,]?\d)`
const EXPONENT = String.raw`e([+-]?\d{1,3})(?!\d)| ?[×x·] ?10 ?\^ ?\(?([+-]?\d{1,3})(?!\d)\)?|(?<=(?<![\d.,])10)\^([+-]?\d{1,3})(?!\d)`
const WORDS = String.raw`\b(?:(${TENS.join('|')})(?:[ -](${SMALL.slice(1, 10).join('|')}))?|(${SMALL.join('|')}))\b`
const NUMERAL = new RegExp(`${SIGN}(?:${DIGITS}(?:${FRACTION}|${EXPONENT})?|${WORDS})`, 'iuy')
/** Far quicker to search for than a whole numeral. */
const NUMERAL_START = new RegExp(
  String.raw`[-.\d]|\b(?:${['minus', 'negative', ...SMALL, ...TENS].join('|')})`,
  'gi',
)
const LONGEST_NUMERAL = 64

/** The first number at or after `from` in plain text. */
export function nextNumeral(text: string, from: number): Numeral | undefined {
  const match = nextMatch(text, from)
  if (!match) return undefined
  const [, sign, digits, top, under, bottom, e, power, bare, tens, ones, small] = match
  const decimal = digits ? withDecimalPoint(digits) : String(spelledOut(tens, ones ?? small))
  let value = Number(decimal)
  const point = decimal.indexOf('.')
  let slack = 0.5 * 10 ** (point < 0 ? 0 : point + 1 - decimal.length)
  const exponent = e ?? power ?? bare
  if (exponent) {
    value = Number(`${bare ? 1 : decimal}e${exponent}`)
    slack *= 10 ** Number(exponent)
  } else if (top || bottom) {
    value = top ? value + Number(top) / Number(under) : value / Number(bottom)
    slack = 0
  }
  const malformed = !Number.isFinite(value)
  return {
    value: sign ? 0 - value : value,
    slack,
    start: match.index,
    end: match.index + match[0].length,
    malformed,
    inWords: !digits,
  }
}

function nextMatch(text: string, from: number): RegExpExecArray | undefined {
  NUMERAL_START.lastIndex = from
  for (let start = NUMERAL_START.exec(text); start; start = NUMERAL_START.exec(text)) {
    NUMERAL.lastIndex = start.index
    const match = NUMERAL.exec(text)
    if (match) return match
  }
  return undefined
}

function spelledOut(tens = '', rest = 'zero'): number {
  const place = TENS.indexOf(tens.toLowerCase())
  return (place < 0 ? 0 : (place + 2) * 10) + SMALL.indexOf(rest.toLowerCase())
}

/** A lone comma before three digits groups thousands, unless a zero leads; any other is decimal. */
function withDecimalPoint(written: string): string {
  const digits = written.replace(/[ ']/g, '')
  if (/^\d*(?:\.\d+)?$/.test(digits)) return digits
  if (digits.length > LONGEST_NUMERAL) return 'NaN'
  if (digits === written && /^[1-9]\d{0,2}(?:,\d{2})*(?:,\d{3})+(?:\.\d+)?$/.test(digits))
    return digits.replaceAll(',', '')
  if (/^(?:\d+,\d+|[1-9]\d{0,2}(?:\.\d{3})+(?:,\d+)?)$/.test(digits))
    return digits.replaceAll('.', '').replace(',', '.')
  return 'NaN'
}
