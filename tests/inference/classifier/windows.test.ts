import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Windows } from '../../../src/inference/classifier/windows.js'

const MAX_TOKENS = 64
// Each word is a number, and is its own token.
const numbers = (text: string) => text.match(/\d+/g)?.map(Number) ?? []
const encoder = {
  count: (text: string) => numbers(text).length,
  encode: ({ question, reference, response }) => ({
    ids: numbers(`0 ${question} 0 ${reference} 0 ${response} 0`),
    types: [],
  }),
}
const range = (from: number, length: number) => Array.from({ length }, (_, at) => from + at)
const [QUESTION, REFERENCE, RESPONSE] = [1, 1000, 100_000]

function windowsOf(question: number, reference: number, response: number) {
  return [
    ...new Windows(encoder, MAX_TOKENS).of({
      question: range(QUESTION, question).join(' '),
      reference: range(REFERENCE, reference).join(' '),
      response: range(RESPONSE, response).join(' '),
    }),
  ]
}

test('every window fits, the whole response is read, and every cut is reported', () => {
  const size = fc.oneof(fc.nat(40), fc.nat(600))
  const property = fc.property(size, size, size, (question, reference, extra) => {
    const windows = windowsOf(question, reference, extra + 1)
    const read = new Set(windows.flatMap(({ ids }) => ids.filter((id) => id >= RESPONSE)))
    expect([...read]).toEqual(range(RESPONSE, extra + 1))
    if (question + reference + extra + 5 <= MAX_TOKENS)
      expect(windows).toMatchObject([{ cuts: [] }])
    for (const { ids, cuts } of windows) {
      const asked = ids.filter((id) => id >= QUESTION && id < REFERENCE)
      const given = ids.filter((id) => id >= REFERENCE && id < RESPONSE)
      expect(ids.length).toBeLessThanOrEqual(MAX_TOKENS)
      expect(asked).toEqual(range(QUESTION + question - asked.length, asked.length))
      expect(given).toEqual(range(REFERENCE, given.length))
      expect(asked.length).toBeGreaterThanOrEqual(Math.min(question, 10))
      expect(given.length).toBeGreaterThanOrEqual(Math.min(reference, 24))
      expect(cuts.includes('question')).toBe(asked.length < question)
      expect(cuts.includes('reference')).toBe(given.length < reference)
    }
  })
  fc.assert(property, { seed: 7, numRuns: 100 })
})

test('fault 3: the question gives way first, then the reference, and only then is the response split', () => {
  expect(windowsOf(100, 35, 5)).toMatchObject([{ cuts: ['question'] }])
  expect(windowsOf(100, 100, 10)).toMatchObject([{ cuts: ['question', 'reference'] }])
  const [first, second] = windowsOf(5, 5, 200)
  expect(first.cuts).toEqual([])
  expect(second.ids).toContain(first.ids.at(-2))
})

test('text without spaces is split between characters', () => {
  const codes = (text: string) => [...text].map((char) => char.codePointAt(0) as number)
  const byChar = {
    count: (text) => codes(text).length,
    encode: ({ response }) => ({ ids: codes(response), types: [] }),
  }
  const response = String.fromCodePoint(...range(0x1f300, 300))
  const windows = [...new Windows(byChar, 33).of({ question: '', reference: '', response })]
  expect([...new Set(windows.flatMap(({ ids }) => ids))]).toEqual(codes(response))
})
