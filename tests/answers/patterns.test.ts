import fc from 'fast-check'
import { expect, it } from 'vitest'
import { atEnd, matchesOf } from '../../src/answers/patterns.js'

const pieces = fc.constantFrom('is', 'IS', 'th', 'or', ' ', ',', '1', 'é', '😀', '\n')
const texts = fc.array(pieces, { maxLength: 8 }).map((parts) => parts.join(''))
const forAllTexts = (check: (text: string) => void) =>
  fc.assert(
    fc.property(texts, (text) => void check(text)),
    { seed: 1, numRuns: 500 },
  )

it.each([/\bis\b[^,]*$/i, /(?:^|,) ?or(?: is){0,2} ?$/, /(?:(?<!\d)\p{L}|😀) $/u])(
  'matches %s backwards as it matches forwards',
  (pattern) => {
    const backwards = atEnd(pattern)
    forAllTexts((text) => expect(backwards.test(text)).toBe(pattern.test(text)))
  },
)

it('finds every match, wherever the pattern was left', () => {
  const pattern = /(\p{L})\p{L}*/gu
  forAllTexts((text) => {
    const expected = [...text.matchAll(pattern)]
    pattern.lastIndex = 3
    expect(matchesOf(text, pattern)).toEqual(expected)
  })
})
