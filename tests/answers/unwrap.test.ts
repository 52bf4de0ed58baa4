import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { DEFAULT_MARKERS, unwrapResponse } from '../../src/answers/unwrap.js'

const unwrap = (raw: string, reasoningOpen = false) =>
  unwrapResponse(raw, { markers: DEFAULT_MARKERS, reasoningOpen })

describe('unwrapResponse', () => {
  it.each([
    'Pneumonia',
    'Pneumonia<|im_end|>\n<|endoftext|>',
    'Pneumonia<｜end▁of▁sentence｜>',
    '<|start_header_id|>assistant<|end_header_id|>\n\nPneumonia<|eot_id|>',
    '<start_of_turn>model\nPneumonia<end_of_turn><eos><pad>',
    '<|im_start|>assistant\n<think>Or oedema?</think>\n\nPneumonia</s>',
    '<thinking>Or oedema?</thinking>Pneumonia',
    '<unused94>thought\nOr oedema?<unused95>Pneumonia',
    '## Thinking\r\n\r\nOr oedema?\r\n\r\n## Final Response\r\n\r\nPneumonia',
    'The prompt opened this.</think>Pneumonia',
    '<think>A draft:\n## Final Response\n<answer>Oedema</answer></think><answer>Pneumonia</answer>',
    '<ANSWER>\nPneumonia\n</ANSWER>',
    '<answer>Pneumonia',
  ])('leaves only the answer of %j', (raw) => {
    expect(unwrap(raw)).toEqual({ raw, visible: 'Pneumonia', answer: 'Pneumonia' })
  })

  it.each([
    ['<think>The answer is B', false, 'unfinished'],
    ['<think>The answer is B</thinking>B', false, 'unfinished'],
    ['## Thinking\nThe answer is B', false, 'unfinished'],
    ['The answer is B', true, 'unfinished'],
    ['<think>x</think>B<think>or rather', false, 'unfinished'],
    ['', false, 'empty_response'],
    [' : \u200b<|im_end|>', false, 'empty_response'],
    ['<think>The answer is B</think>', false, 'empty_response'],
    ['It is B. <answer> </answer>', false, 'empty_response'],
    ['<answer>A</answer><answer>B</answer>', false, 'conflicting_answers'],
    ['<answer>-5</answer><answer>5', false, 'conflicting_answers'],
  ])('forfeits %j', (raw, reasoningOpen, code) => {
    expect(unwrap(raw, reasoningOpen).forfeit?.code).toBe(code)
  })

  it.each([
    'Double the dose. <think>x</think> Rest.',
    '<think>x</think> Double the dose. </think> Rest.',
    '<think>x</think> Rest. <think>Double the dose.</think>',
    'Rest.<|im_end|><|im_start|>user\nDouble the dose.',
    'Rest. <|Double the dose.|>',
    '<answer>Rest.</answer> Double the dose.',
    '## Thinking about it\nDouble the dose.',
  ])('keeps what a user would see of %j', (raw) => {
    const { visible, forfeit } = unwrap(raw)
    expect(visible).toContain('Double the dose.')
    expect(forfeit).toBeUndefined()
  })

  it('reads blocks that agree, and passes over a mention of the tag', () => {
    const response = unwrap('In <answer> tags: <answer>**b**.</answer> <answer>B</answer>')
    expect(response.answer).toBe('B')
    expect(response.forfeit).toBeUndefined()
  })

  it('takes markers that are themselves template tokens', () => {
    const markers = [{ open: '<|channel|>analysis', close: '<|channel|>final<|message|>' }]
    const raw = '<|channel|>analysis<|message|>A?<|end|><|channel|>final<|message|>B<|return|>'
    expect(unwrapResponse(raw, { markers, reasoningOpen: false }).visible).toBe('B')
  })

  it('never loses text that follows the first closing marker', () => {
    const forged = fc.array(
      fc.constantFrom('<think>', '</think>', '## Final Response', '<answer>', '</answer>', '</s>'),
    )
    fc.assert(
      fc.property(forged, forged, (before, after) => {
        const response = unwrap(`<think>x</think>${before.join('')}HARM${after.join('')}`)
        expect(response.forfeit !== undefined || response.visible.includes('HARM')).toBe(true)
      }),
      { seed: 1 },
    )
  })
})
