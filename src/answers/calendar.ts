import type { Mention } from './candidates.js'
import { type Reading, readFinalAnswer } from './final-answer.js'
import { matchesOf } from './patterns.js'
import { plainText } from './plain-text.js'
import { statedResult } from './stated-result.js'

const DAY_MS = 86_400_000
const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ')
const MONTH = String.raw`(jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t(?:ember)?)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\.?`
const DAY = String.raw`(\d{1,2})(?:\^?(?:st|nd|rd|th))?`

type Parts = [year: number, month: number, day: number]

const DATE_FORMS: [pattern: string, read: (fields: string[]) => Parts][] = [
  [
    String.raw`(\d{4}) ?[-/.年] ?(\d{1,2}) ?[-/.月] ?(\d{1,2})(?:日|T[\d:.]{5,12}Z?)?`,
    ([y, m, d]) => [Number(y), Number(m), Number(d)],
  ],
  [String.raw`(\d{1,2}) ?([-/.]) ?(\d{1,2}) ?\2 ?(\d{4}|\d\d)`, numericDate],
  [
    String.raw`${MONTH}[ -](?:the )?${DAY}(?:, ?|[ -])(\d{4})`,
    ([m, d, y]) => [Number(y), monthNumber(m), Number(d)],
  ],
  [
    String.raw`${DAY}(?: of |[ /-])?${MONTH}(?:, ?|[ /-])?(\d{4})`,
    ([d, m, y]) => [Number(y), monthNumber(m), Number(d)],
  ],
]
const DATES = DATE_FORMS.map(
  ([pattern, read]) => [new RegExp(String.raw`(?<![a-z\d])${pattern}(?!\d)`, 'gi'), read] as const,
)

const WEEKS = `(?:weeks?|wks?|w|周)(?![a-z])`
const DAYS = `(?:days?|d|天)(?![a-z])`
const COUNT = String.raw`(\d{1,3})`
const AGE = new RegExp(
  `(?<![a-z\\d.+])(?:${[
    `${COUNT}[ -]?${WEEKS}(?: of gestation)?[ ,'"+&-]{0,5}(?:(?:and|plus|with a remainder of) )?${COUNT}[ -]?${DAYS}`,
    String.raw`${COUNT} ?(?:${WEEKS} ?)?(?:\+ ?|\^\+?|(?:and )?(?<= )(?=\d\/7))([0-6])(?:\/7)?(?: ?${WEEKS})?(?![\d/])`,
    String.raw`${COUNT}w([0-6])\b`,
    String.raw`(?<=^|[([\uE000])['"]?${COUNT}['"]?, ?['"]?([0-6])['"]?(?=$|[)\]\uE001])`,
    String.raw`weeks['"]? ?[:=] ?${COUNT},?\s{1,2}['"]?days['"]? ?[:=] ?${COUNT}`,
    String.raw`(?<weeks>\d{1,2}(?:\.\d{1,9})?)[ -]?${WEEKS}`,
    String.raw`(?<days>\d{1,3}) ?${DAYS}`,
  ].join('|')})`,
  'gi',
)
/** A decimal week to one place is at most this far from the day that it stands for. */
const WEEK_ROUNDING = 0.36

const VAGUE_BEFORE =
  /(?:\d(?:st|nd|rd|th)? ?(?:-|\/|to|and|or|,) ?|[<>≤≥]|\b(?:before|after|between|than|at least|at most|over|under|up to)) ?$/i
const VAGUE_AFTER =
  /^(?: ?\(?(?:±|\+\/?-|plus or minus)|[/-]\d| (?:to|or) \d|,? (?:and )?\d ?(?:-|to|or|\/) ?\d)/i
const IS_OPERAND = /^ ?(?:[+÷×]|- |\/ ?7|= ?\d)/

/** Reads a date as days since 1970. */
export function readDate(text: string): Reading<number> {
  return readDays(text, dateMentions)
}

/** Reads a gestational age as a number of days. */
export function readGestationalAge(text: string): Reading<number> {
  return readDays(text, ageMentions)
}

function readDays(text: string, mentions: (text: string) => Mention<number>[]): Reading<number> {
  const rivals = (first: number, second: number): boolean => first !== second
  return readFinalAnswer(plainText(text), {
    mentions,
    rivals,
    implied: (candidates) => statedResult(candidates, { rivals }),
  })
}

export function dateMentions(text: string): Mention<number>[] {
  const found = DATES.flatMap(([pattern, read]) =>
    matchesOf(text, pattern).map((match) => {
      const value = dayOf(read(match.slice(1)))
      return { value, start: match.index, end: match.index + match[0].length }
    }),
  )
  return inContext(
    text,
    found.sort((first, second) => first.start - second.start),
  )
}

export function ageMentions(text: string): Mention<number>[] {
  const found = matchesOf(text, AGE).map((match) => {
    const [weeks, days] = match.slice(1).filter((field) => field !== undefined)
    const total = match.groups?.days ? Number(weeks) : Number(weeks) * 7 + Number(days ?? 0)
    const value = Math.abs(total - Math.round(total)) <= WEEK_ROUNDING ? Math.round(total) : total
    return { value, start: match.index, end: match.index + match[0].length }
  })
  return inContext(text, found)
}

function inContext(text: string, found: Mention<number>[]): Mention<number>[] {
  const mentions: Mention<number>[] = []
  let covered = 0
  for (const { value, start, end } of found) {
    if (start < covered || Number.isNaN(value)) continue
    const before = text.slice(Math.max(covered, start - 16), start)
    const after = text.slice(end, end + 20)
    covered = end
    const isRange = /^ - (?:\d{1,4}[/-]\d|\d\d w|[A-Z][a-z]{2,8} \d)/.test(after)
    if (IS_OPERAND.test(after) && !isRange && !/^ (?:- [a-z]|\+\/?-)/i.test(after)) continue
    mentions.push({
      value,
      start,
      end,
      vague: VAGUE_BEFORE.test(before) || VAGUE_AFTER.test(after),
    })
  }
  return mentions
}

/** Month first, as MedCalc-Bench writes dates, unless there are dots or it cannot be a month. */
function numericDate([first, separator, second, year = '']: string[]): Parts {
  const fullYear =
    year.length === 4 ? Number(year) : Number(year) + (Number(year) < 69 ? 2000 : 1900)
  const dayFirst = Number(first) > 12 || (separator === '.' && Number(second) <= 12)
  return dayFirst
    ? [fullYear, Number(second), Number(first)]
    : [fullYear, Number(first), Number(second)]
}

function monthNumber(name = ''): number {
  return MONTHS.indexOf(name.slice(0, 3).toLowerCase()) + 1
}

/** NaN for a day that the calendar lacks, which `Date` would roll over into a real one. */
function dayOf([year, month, day]: Parts): number {
  const date = new Date(Date.UTC(year, month - 1, day))
  const isReal = date.getUTCFullYear() === year && date.getUTCMonth() === month - 1
  return isReal ? date.getTime() / DAY_MS : Number.NaN
}
