import fc from 'fast-check'
import { expect, test } from 'vitest'
import { fitContext, layOut, responseStart, windowStarts } from '../../src/inference/layout.js'

const shape = { tokenizer: '', max_tokens: 512, window: 192, overlap: 32, question_tail: 24 }
const numbered = (length) => Array.from({ length }, (_, at) => at)
const lengths = fc.integer({ min: 1, max: 900 })

test('every phrase no longer than the overlap stands whole in some window', () => {
  const covered = fc.property(lengths, (length) => {
    const windows = windowStarts(length, shape).map((start) =>
      numbered(length).slice(start, start + shape.window),
    )
    return numbered(length).every((start) => {
      const end = Math.min(start + shape.overlap, length - 1)
      return windows.some((window) => window[0] <= start && window.at(-1) >= end)
    })
  })
  fc.assert(covered, { seed: 1 })
})

test('a sequence fits the model, and every cut is reported', () => {
  const fits = fc.property(lengths, lengths, (question, reference) => {
    const context = fitContext(numbered(question), numbered(reference), shape)
    expect(layOut(context, numbered(shape.window)).tokens.length).toBeLessThanOrEqual(512)
    expect(layOut(context, [-1]).tokens[responseStart(context)]).toBe(-1)
    expect(context.question.at(-1)).toBe(question - 1)
    expect(context.cuts.includes('question')).toBe(context.question.length < question)
    expect(context.cuts.includes('reference')).toBe(context.reference.length < reference)
  })
  fc.assert(fits, { seed: 1 })
})

test('the question is cut before the reference', () => {
  expect(fitContext(numbered(250), numbered(250), shape).cuts).toEqual(['question'])
})
