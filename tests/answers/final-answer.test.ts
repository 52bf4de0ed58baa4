import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { readDate, readGestationalAge } from '../../src/answers/calendar.js'
import { choiceReader } from '../../src/answers/choice.js'
import { labelReader } from '../../src/answers/labels.js'
import { quantityReader } from '../../src/answers/quantity.js'
import { selectionReader } from '../../src/answers/selections.js'
import { unitSystem } from '../../src/judges/calculation-units.js'

const readChoice = choiceReader([])
const readQuantity = quantityReader({ units: unitSystem('mg', undefined), isScore: false })
const seeded = { seed: 1, numRuns: 400 }

const wrapping = fc.constantFrom(
  '@',
  '\\boxed{@}',
  '**Answer:** @',
  'The answer is @.',
  '{"answer": "@"}',
  '$\\boxed{\\text{@}}$',
)
const wrap = (template: string, answer: string) => template.replace('@', answer)
const link = fc.constantFrom(' or ', ', ', ' and ', '; ', ', or maybe ', ' vs. ', ' | ')
const letter = fc.constantFrom(...'ABCDEFGHIJ')
const amount = fc.integer({ min: -99_999_999, max: 99_999_999 }).map((cents) => cents / 100)

describe('reading a final answer', () => {
  it('finds any letter in any wrapping, after reasoning about any other', () => {
    fc.assert(
      fc.property(letter, letter, wrapping, (answer, other, template) => {
        const text = `Option ${other} looks tempting at first sight.\n\n${wrap(template, answer)}`
        expect(readChoice(text)).toEqual({ value: answer })
      }),
      seeded,
    )
  })

  it('finds any number in any wrapping and locale', () => {
    const locale = fc.constantFrom('en-US', 'de-DE', 'fr-FR', 'de-CH', 'en-IN', 'sv-SE')
    fc.assert(
      fc.property(amount, locale, wrapping, (value, name, template) => {
        const written = value.toLocaleString(name, { minimumFractionDigits: 2 })
        expect(readQuantity(wrap(template, `${written} mg`))).toMatchObject({
          value: { value, unit: 'mg' },
        })
      }),
      seeded,
    )
  })

  it('reads no answer from two candidates, linked inside a wrapping or between two', () => {
    const pair = fc.oneof(
      fc.tuple(fc.constant(readChoice), fc.uniqueArray(letter, { minLength: 2, maxLength: 2 })),
      fc.tuple(
        fc.constant(readQuantity),
        fc.uniqueArray(fc.nat(99).map(String), { minLength: 2, maxLength: 2 }),
      ),
    )
    fc.assert(
      fc.property(pair, link, wrapping, ([read, answers], word, template) => {
        expect(read(wrap(template, answers.join(word)))).toHaveProperty('missing')
        expect(read(answers.map((answer) => wrap(template, answer)).join(word))).toHaveProperty(
          'missing',
        )
      }),
      seeded,
    )
  })

  it('throws on nothing, and never reads a number that is not finite', () => {
    const piece = fc.constantFrom(
      ...'1 0 . , - / e999 ^ { } ( ) " \\ \\boxed{ \\frac{ Answer: "answer": A or not mg weeks \uE000 \uE001 \uE002 \uD800 \\u0000'.split(
        ' ',
      ),
      ' ',
      '\n',
    )
    const others = [
      readChoice,
      readDate,
      readGestationalAge,
      selectionReader([]),
      labelReader([], false),
    ]
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 12 }), (pieces) => {
        const text = pieces.join('')
        for (const read of others) read(text)
        const reading = readQuantity(text)
        expect('missing' in reading || Number.isFinite(reading.value.value)).toBe(true)
      }),
      { ...seeded, numRuns: 2000 },
    )
  })
})
