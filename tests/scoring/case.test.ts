import { describe, expect, it } from 'vitest'
import { type TestOptions, testApp } from '../support/app.js'
import { probeJudge } from '../support/judges.js'

const [ONE, TWO] = [btoa('image one'), btoa('image two')]

async function send(fields: object, settings: TestOptions['settings'] = {}) {
  const { options, cases } = probeJudge()
  const app = await testApp({ ...options, settings: { ...options.settings, ...settings } })
  const reply = await app.post('/score', { judge: 'probe', responses: ['x'], ...fields })
  return { ...reply, seen: cases[0] }
}

describe('a case', () => {
  it('treats null and "" as absent', async () => {
    const blanks = { messages: null, images: '', options: '', tolerance: null, reasoning_open: '' }
    const padded = await send({ question: 'Why?', reference: '', unit: '', ...blanks })
    expect(padded.seen).toEqual((await send({ question: 'Why?' })).seen)
    expect(padded.seen?.references).toEqual([])
  })

  it('keeps a reference of zero, and unwraps each of a list', async () => {
    expect((await send({ reference: 0 })).seen?.references).toEqual([0])
    const reference = ['<think>Hm.</think><answer>left</answer>', 'L<|im_end|>']
    expect((await send({ reference })).seen?.references).toEqual(['left', 'L'])
  })

  it.each([
    [['Yes', null, 'No']],
    [{ c: 'No', A: 'Yes', D: null }],
    ['["Yes", "", "No"]'],
    ['{"A": "Yes", "C": "No"}'],
  ])('reads the options %j', async (options) => {
    expect((await send({ reference: 'A', options })).seen?.options).toEqual([
      { letter: 'A', text: 'Yes' },
      { letter: 'C', text: 'No' },
    ])
  })

  it('drops the nulls that a table column adds', async () => {
    const tolerance = { relative: null, absolute: 0, min: null, max: null }
    const { seen } = await send({ tolerance, calculator: { id: 'bmi', inputs: { a: 1, b: null } } })
    expect([seen?.tolerance, seen?.calculator?.inputs]).toEqual([{ absolute: 0 }, { a: 1 }])
  })

  it('is the same as a question and as a chat', async () => {
    const plain = await send({ question: '<image>\nWhich lobe?', images: [ONE] })
    const url = `data:image/png;base64,${ONE}`
    const text = { type: 'text', text: 'Which lobe?' }
    for (const [part, images] of [
      [{ type: 'image_url', image_url: { url, detail: 'high' } }, []],
      [{ type: 'image', image: ONE }, [ONE]],
      [{ type: 'image' }, [ONE]],
    ]) {
      const chat = await send({ messages: [{ role: 'user', content: [part, text] }], images })
      expect(chat.seen?.key).toBe(plain.seen?.key)
    }
    expect((await send({ question: 'Which lobe?', images: [TWO] })).seen?.key).not.toBe(
      plain.seen?.key,
    )
  })

  it('names the speakers of a longer chat, and warns of what a judge will not see', async () => {
    const { seen, body } = await send({
      messages: [
        { role: 'system', content: 'Be brief.' },
        { role: 'user', content: '<image>I have a rash.' },
        { role: 'assistant', content: 'Since when?' },
        { role: 'user', content: 'Monday.' },
      ],
    })
    expect(seen?.question).toBe('User: I have a rash.\n\nAssistant: Since when?\n\nUser: Monday.')
    expect(body.results[0].warnings).toMatchObject([
      { code: 'field_ignored' },
      { code: 'image_ignored' },
    ])
  })

  it.each([
    [{ options: ['a', 'b'], reference: 'A' }, 'choice'],
    [{ reference: 2.5, unit: 'mg' }, 'calculation'],
    [{ reference: 2, tolerance: { absolute: 0 } }, 'calculation'],
    [{ reference: 'left', options: [], tolerance: { relative: null } }, 'probe'],
  ])('%j selects %s', async (fields, judge) => {
    expect((await send({ ...fields, judge: null })).body.judge).toBe(judge)
  })
})

describe('a bad case', () => {
  const user = { role: 'user', content: 'Why?' }

  it.each([
    [{ refrence: 'x' }, 400, 'refrence'],
    [{ reference: 'x', refrence: '' }, 400, 'refrence'],
    [{}, 400, 'question'],
    [{ question: 'Why?', messages: [user] }, 400, 'messages'],
    [{ messages: [user, { role: 'assistant', content: 'So.' }] }, 400, 'messages'],
    [
      { messages: [{ role: 'user', content: [{ type: 'video' }] }] },
      400,
      'messages[0].content[0].type',
    ],
    [{ reference: true }, 400, 'reference'],
    [{ reference: ['a', '<think>never ends'] }, 400, 'reference[1]'],
    [{ reference: 'x', responses: [] }, 400, 'responses'],
    [{ reference: 'x', responses: ['a', null] }, 400, 'responses[1]'],
    [{ reference: 'A', options: "['a', 'b']" }, 400, 'options'],
    [{ reference: 'A', options: { first: 'a' } }, 400, 'options.first'],
    [{ reference: 'A', options: { a: 'x', A: 'y' } }, 400, 'options'],
    [{ reference: 1, tolerance: { relative: 1, absolute: 1 } }, 400, 'tolerance'],
    [{ reference: 1, tolerance: { min: 2, max: 1 } }, 400, 'tolerance'],
    [{ reference: 'x', judge: 'constructor' }, 404, 'judge'],
    [{ reference: 'x', images: [ONE, '?'] }, 422, 'images[1]'],
    [{ reference: 'x', images: [ONE, ONE, ONE] }, 413, 'images'],
    [{ reference: 'x', responses: ['a', 'b', 'c', 'd'] }, 413, 'responses'],
    [{ question: 'x'.repeat(51) }, 413, 'question'],
    [{ messages: [{ role: 'user', content: 'x'.repeat(51) }] }, 413, 'messages'],
    [{ text_1: 'a', text_2: 'b' }, 400, 'text_1'],
  ])('%j gets %i, naming %s', async (fields, status, field) => {
    const reply = await send(fields, { max_images: 2, max_responses: 3, max_text_chars: 50 })
    expect([reply.status, reply.body.error.field]).toEqual([status, field])
    expect(reply.body.error.message).toContain(field)
    expect(reply.seen).toBeUndefined()
  })
})
