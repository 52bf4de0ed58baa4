import { expect, test } from 'vitest'
import { probeJudge } from '../../support/judges.js'
import { figure, parquet, picture, workbench } from '../support.js'

const user = { role: 'user', content: 'Q' }
const says = (content) => ({ role: 'assistant', content })

const ROWS = [
  {
    question: 'Q1',
    response_a: '0.9',
    response_b: '0.15',
    preference: { overall: 'A', tone: 'B' },
  },
  {
    question: 'Q2',
    response_a: '0.9',
    response_b: '0.25',
    preference: { overall: 'b', tone: 'tie' },
  },
  { question: 'Q3', response_a: '0.1', response_b: '0.8', preference: { overall: 'model_b' } },
  { question: 'Q4', response_a: '0.5', response_b: '0.50', preference: { overall: 'A' } },
]

test('accuracy for each aspect, with tied labels left out and tied verdicts worth half', async () => {
  const { write, run } = workbench()
  const report = await run({ kind: 'pairs', path: write('rows.jsonl', ROWS) })
  expect(figure(report, 'pair_accuracy', { aspect: 'overall' })).toMatchObject({
    value: 2.5 / 4,
    n: 4,
  })
  expect(figure(report, 'pair_accuracy', { aspect: 'tone' })).toMatchObject({ value: 0, n: 1 })
  expect(figure(report, 'ties', { aspect: 'overall' }).value).toBe(1 / 4)
  expect(figure(report, 'position_consistency').value).toBe(1)
  expect(figure(report, 'longer_wins')).toMatchObject({ value: 0, n: 2 })
  expect(figure(report, 'longer_wins', { subject: 'labels' })).toMatchObject({ value: 1 / 3, n: 3 })
  expect(report.misses.map(({ question }) => question)).toEqual(['Q2', 'Q4'])
})

test('a judge that always picks the first gains nothing from chosen being first', async () => {
  const { write, run } = workbench()
  const judges = {
    find: async () => ({ name: 'first', version: '1' }),
    compare: async () => ({ winner: 'A', probability: 0.9, aspects: {}, warnings: [] }),
  }
  const path = write('rows.jsonl', [{ prompt: 'Q', chosen: 'x', rejected: 'y' }])
  const report = await run({ kind: 'pairs', path }, { judges })
  expect(figure(report, 'pair_accuracy').value).toBe(0.5)
  expect(figure(report, 'position_consistency').value).toBe(0)
})

test('a judge that averages both orders is only as consistent as its model', async () => {
  const { write, run } = workbench()
  const judges = {
    find: async () => ({ name: 'averaging', version: '1' }),
    compare: async (_, { rubric }) => {
      const warnings = rubric ? [{ code: 'order_sensitive' }] : []
      return { winner: 'tie', probability: 0.5, aspects: {}, warnings }
    },
  }
  const pair = { prompt: 'Q', chosen: 'x', rejected: 'y' }
  const path = write('rows.jsonl', [pair, { ...pair, rubric: ['names the dose'] }])
  expect(figure(await run({ kind: 'pairs', path }, { judges }), 'position_consistency').value).toBe(
    0.5,
  )
})

test.each([
  [{ prompt: 'Q', chosen: '0.9', rejected: '0.1' }, 'Q'],
  [
    { prompt: [user], chosen: [says('0.9')], rejected: [says([{ type: 'text', text: '0.1' }])] },
    'Q',
  ],
  [{ chosen: [user, says('0.9')], rejected: [user, says('0.1')] }, 'Q'],
  [
    { chosen: '\n\nHuman: Q\n\nAssistant: 0.9', rejected: '\n\nHuman: Q\n\nAssistant: 0.1' },
    'Human: Q',
  ],
])('chosen and rejected work as they are: %#', async (row, question) => {
  const { write, run } = workbench()
  const probe = probeJudge()
  const report = await run({ kind: 'pairs', path: write('rows.jsonl', [row]) }, probe.options)
  expect(figure(report, 'pair_accuracy').value).toBe(1)
  expect(probe.cases[0].question).toBe(question)
})

test('an image inside a chat reaches the judge once', async () => {
  const { write, run } = workbench()
  const url = `data:image/png;base64,${(await picture(1).png().toBuffer()).toString('base64')}`
  const content = [
    { type: 'image_url', image_url: { url } },
    { type: 'text', text: 'Q' },
  ]
  const path = write('rows.jsonl', [
    { prompt: [{ role: 'user', content }], chosen: 'a', rejected: 'b' },
  ])
  const probe = probeJudge()
  await run({ kind: 'pairs', path }, probe.options)
  expect(probe.cases[0].images).toHaveLength(1)
})

test('a numbered preference is not guessed at', async () => {
  const { write, run } = workbench()
  const path = write('rows.csv', 'question,response_a,response_b,winner\nQ,x,y,1\n')
  await expect(run({ kind: 'pairs', path })).rejects.toThrow('line 2: winner: expected A, B or tie')
})

test("Med-RewardBench's figure counts ties, failures and missing cases wrong", async () => {
  const { folder, write, run, outputRows } = workbench()
  const image = new Uint8Array(await picture(9).png().toBuffer())
  const cases = (...pairs: string[][]) => {
    const rows = pairs.map(([answer1_text, answer2_text], at) => {
      return { question_id: BigInt(at), image, question: `Q${at}`, answer1_text, answer2_text }
    })
    return parquet(rows, { image: 'BYTE_ARRAY' })
  }
  const labels = (count: number) =>
    Array.from({ length: count }, (_, question_id) => {
      return { question_id, human_answer: { overall: 'A', accuracy: 'A', creativity: 'B' } }
    })
  write('pair_gt_all/parquet/eye.parquet', cases(['0.9', '0.1'], ['0.5', '0.50'], ['0.9', 'fail']))
  write('pair_gt_all/eye.jsonl', labels(4))
  write('pair_gt_all/parquet/lung.parquet', cases(['0.8', '0.1']))
  write('pair_gt_all/lung.jsonl', labels(1))

  const probe = probeJudge(({ answer }) => Number(answer))
  const report = await run(
    { kind: 'med-rewardbench', path: folder, predictions: true },
    probe.options,
  )
  const official = (aspect: string, slice?: string) =>
    figure(report, 'official_accuracy', { aspect, slice })
  expect(official('overall')).toMatchObject({ value: 2 / 5, n: 5 })
  expect(official('accuracy', 'eye')).toMatchObject({ value: 1 / 4, n: 4 })
  expect(official('accuracy', 'lung').value).toBe(1)
  expect(official('creativity').value).toBe(0)
  expect(figure(report, 'pair_accuracy', { aspect: 'overall' })).toMatchObject({
    value: 2.5 / 3,
    n: 3,
  })
  expect(figure(report, 'ties', { aspect: 'overall' }).value).toBe(1 / 3)
  expect(figure(report, 'failures').value).toBe(2 / 5)
  expect(report.problems.first[0].place).toBe('eye.jsonl, line 4')
  expect(Buffer.from(probe.cases[0].images[0].bytes)).toEqual(Buffer.from(image))

  const [decided, tied, ...rest] = outputRows('predictions/eye/pair_probe.jsonl')
  expect(decided).toMatchObject({ question_id: 0, chosen_answer: { overall: 'A', relevance: 'A' } })
  expect(tied.chosen_answer).toEqual({})
  expect(rest).toEqual([])
})
