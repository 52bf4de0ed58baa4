import fc from 'fast-check'
import { expect, test } from 'vitest'
import { plainText } from '../../src/answers/plain-text.js'

test('text that skips the rewrites is what they would have made of it', () => {
  const phrases = [
    '"answer"',
    "'value'",
    '(1)',
    '(2)',
    '<b>',
    '~~a~~',
    '# ',
    ' ',
    ' ',
    ':',
    '/',
    'B',
  ]
  const piece = fc.oneof(fc.constantFrom(...phrases), fc.string({ minLength: 1, maxLength: 1 }))
  const texts = fc.array(piece, { maxLength: 6 }).map((pieces) => pieces.join(''))
  // The rewrites drop a zero-width space, and it is enough to send a text through them.
  const property = fc.property(
    texts,
    (text) => plainText(text) === plainText(`${text.trim()}\u200b`),
  )
  expect(fc.check(property, { seed: 3, numRuns: 3000 }).counterexample).toBeNull()
})
