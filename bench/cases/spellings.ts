import type { GeneratedCase } from '../../src/medcalc/cases/stream.js'
import { dayNumber, isoDate, weeksAndDays } from '../../src/medcalc/dates.js'
import { evaluate } from '../../src/medcalc/evaluate.js'
import type { CalculatorLibrary } from '../../src/medcalc/library.js'
import { roundTo } from '../../src/medcalc/rounding.js'
import { alternativeUnits, convert } from '../../src/medcalc/units/convert.js'

export interface Probe {
  spelling: string
  response: string
  reward: 0 | 1
}

type Problem = GeneratedCase['case']
/** A notation that does not apply to a value, such as thousands in 3.5, is left out. */
type Notations = Record<string, string | false | undefined>

const TOLERANCE = 0.05

const FRAMES: Record<string, (answer: string) => string> = {
  bare: (answer) => answer,
  boxed: (answer) => `So the result is $\\boxed{${answer.replace('%', '\\%')}}$.`,
  'labelled box': (answer) => `\\boxed{Result: ${answer}}`,
  tags: (answer) => `<think>Perhaps 17, or 2.5?</think><answer>${answer}</answer>`,
  JSON: (answer) => JSON.stringify({ step_by_step_thinking: 'First 12 / 4 = 3.', answer }),
  braces: (answer) => `{${answer}}`,
  markdown: (answer) => `### Result\n\n**Final answer:** **${answer}**`,
  sentence: (answer) => `The answer is ${answer}.`,
  'after other candidates': (answer) =>
    `At first I got 41.7, and then 980. Both were slips.\n\nFinal answer: ${answer}`,
}

/**
 * The true answer, worked out anew from the inputs as the question shows them, and its nearest
 * wrong neighbours. Each is written in every notation and in every frame; which notation meets
 * which frame turns with the case's index.
 */
export function probesFor(generated: GeneratedCase, library: CalculatorLibrary): Probe[] {
  const { calculator, inputs, index } = generated.details
  const { value } = evaluate(library.get(calculator), inputs)
  const frames = Object.entries(FRAMES)
  return candidates(generated.case, value).flatMap((notations, place) => {
    const written = Object.entries(notations).filter(([, text]) => text) as [string, string][]
    return Array.from({ length: Math.max(written.length, frames.length) }, (_, turn) => {
      const [notation, text] = written[turn % written.length] as [string, string]
      const [frame, wrap] = frames[(turn + index) % frames.length] as (typeof frames)[number]
      const reward = place === 0 ? 1 : 0
      return { spelling: `${notation}, ${frame}`, response: wrap(text), reward } as const
    })
  })
}

/** The right answer first. */
function candidates(problem: Problem, value: number | string): Notations[] {
  if (problem.kind === 'date') {
    const day = dayNumber(value as string) as number
    return [day, day + 1, day - 1].map(dateNotations)
  }
  if (typeof value === 'string') {
    const [weeks = 0, days = 0] = value.match(/\d+/g)?.map(Number) ?? []
    return [0, 1, -1].map((off) => ageNotations(7 * weeks + days + off))
  }
  const decimals = problem.reference.split('.')[1]?.length ?? 0
  const answer = roundTo(value, decimals)
  const margin = marginIn(problem)
  // A score is missed by one in its last digit, and a decimal by one in the second after that.
  const places = margin === 0 ? decimals : decimals + 2
  const miss = margin + 10 ** -places
  const wrong = [answer + miss, answer - miss].map((each) => roundTo(each, places).toFixed(places))
  return [answer.toFixed(decimals), ...wrong].map((text) => numberNotations(text, problem))
}

/** Of a decimal or a score, as generated with the default tolerance. */
export function marginIn({ kind, reference, tolerance }: Problem): number {
  if (tolerance && 'absolute' in tolerance) return tolerance.absolute
  return kind === 'decimal' ? TOLERANCE * Math.abs(Number(reference)) : 0
}

function numberNotations(text: string, { unit, analyte }: Problem): Notations {
  const value = Number(text)
  const [whole = '', fraction = ''] = text.split('.')
  const [mantissa, power] = value.toExponential().split('e')
  const numerator = Number(text.replace('.', ''))
  const denominator = 10 ** fraction.length
  const [other] = unit ? alternativeUnits(unit, analyte) : []
  const converted = other && convert(value, { from: unit ?? '', to: other, analyte })
  return {
    plain: text,
    'trailing zeros': `${text}${fraction ? '0' : '.00'}`,
    'with its unit': unit && withUnit(text, unit),
    'another unit': other && withUnit(String(converted), other),
    thousands:
      Math.abs(value) >= 1000 && text.replace(whole, Number(whole).toLocaleString('en-US')),
    // Before exactly three digits, a comma marks thousands.
    'decimal comma': fraction !== '' && fraction.length !== 3 && text.replace('.', ','),
    fraction: fraction !== '' && `${numerator}/${denominator}`,
    'LaTeX fraction': fraction !== '' && `\\frac{${numerator}}{${denominator}}`,
    scientific: `${mantissa}e${power}`,
    'LaTeX scientific': `${mantissa} \\times 10^{${Number(power)}}`,
    'Unicode minus': value < 0 && text.replace('-', '−'),
    percent: unit === '%' && `${text} percent`,
  }
}

function withUnit(text: string, unit: string): string {
  if (unit === '%') return `${text}%`
  return `${text} ${unit.startsWith('10^') ? '× ' : ''}${unit}`
}

function dateNotations(day: number): Notations {
  const date = new Date(isoDate(day))
  const format = (locale: string, options: Intl.DateTimeFormatOptions) =>
    date.toLocaleDateString(locale, { ...options, timeZone: 'UTC' })
  return {
    ISO: isoDate(day),
    American: format('en-US', { month: '2-digit', day: '2-digit', year: 'numeric' }),
    'month first': format('en-US', { dateStyle: 'long' }),
    'day first': format('en-GB', { dateStyle: 'long' }),
  }
}

function ageNotations(total: number): Notations {
  const [weeks, days] = [Math.floor(total / 7), total % 7]
  return {
    words: weeksAndDays(total),
    'words with and': `${weeks} weeks and ${days} days`,
    short: `${weeks}w${days}d`,
    plus: `${weeks}+${days} weeks`,
  }
}
