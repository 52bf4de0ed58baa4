import { describe, expect, test } from 'vitest'
import { MedjudgeError } from '../../../src/core/errors.js'
import { probeJudge } from '../../support/judges.js'
import { figure, picture, workbench } from '../support.js'

const row = (group: string, response: string, overall: number, more = {}) => {
  return { group, question: `About ${group}?`, response, ratings: { overall }, ...more }
}

// Group a orders two of three pairs rightly, b ties its one pair, and c has none.
const ROWS = [
  row('a', '0.9', 2),
  row('b', '0.5', 2),
  row('a', '0.2', 1),
  row('c', '0.1', 1),
  row('a', '0.45', 0),
  row('b', '0.50', 0),
  row('c', '0.3', 1),
]

test('the figures of a file that can be worked by hand', async () => {
  const { write, run } = workbench()
  const report = await run({ kind: 'rated', path: write('rows.jsonl', ROWS) })
  expect(report.headline).toEqual({ measure: 'pair_accuracy', aspect: 'overall' })
  expect(figure(report, 'pair_accuracy')).toMatchObject({ value: 2.5 / 4, n: 4 })
  expect(figure(report, 'pair_accuracy', { subject: 'chance' }).value).toBe(0.5)
  expect(figure(report, 'pair_accuracy', { subject: 'longer' }).value).toBe(0.5 / 4)
  expect(figure(report, 'ties').value).toBe(1 / 4)
  expect(figure(report, 'flat_groups')).toMatchObject({ value: 1 / 3, n: 3 })
  expect(figure(report, 'best_of_n').value).toBe(4 / 3)
  expect(figure(report, 'best_of_n_gain').value).toBe(1 / 3)
  expect(figure(report, 'best_of_n_gain', { subject: 'oracle' }).value).toBe(2 / 3)
  expect(
    report.misses.map(({ id, responses }) => [id, ...responses.map(({ text }) => text)]),
  ).toEqual([
    ['a', '0.2', '0.45'],
    ['b', '0.5', '0.50'],
  ])
})

test("a group goes in one request, and the judge's aspect meets the label of its name", async () => {
  const { write, run } = workbench()
  const probe = probeJudge()
  const rows = ROWS.map((each) => ({
    ...each,
    ratings: { ...each.ratings, Accuracy: -each.ratings.overall },
  }))
  const report = await run({ kind: 'rated', path: write('rows.jsonl', rows) }, probe.options)
  expect(probe.cases).toHaveLength(3)
  expect(figure(report, 'aspect_accuracy', { aspect: 'accuracy' }).value).toBe(1.5 / 4)
  expect(figure(report, 'aspect_accuracy', { aspect: 'overall' })).toBeUndefined()
})

test.each([
  ['Prompt;Output;Rating\nQ;0.9;1,5\nQ;0.1;0,5\n', []],
  ['question,response,Rating Overall,rating_safety\nQ,0.9,2,N/A\nQ,0.1,1,\n', []],
  [`question,response,ratings\nQ,0.9,{'overall': 2}\nQ,0.1,{'overall': 1}\n`, []],
  ['q,answer,Note\nQ,0.9,2\nQ,0.1,1\n', ['question=q', 'response=answer', 'ratings.harm=note']],
  [[2, 1].map((n) => ({ a: { q: 'Q', r: `0.${n}` }, score: n })), ['question=a.q', 'response=a.r']],
])('other layouts, and mapped columns: %#', async (content, column) => {
  const { write, run } = workbench()
  const probe = probeJudge()
  const report = await run({ kind: 'rated', path: write('rows', content), column }, probe.options)
  expect(figure(report, 'pair_accuracy')).toMatchObject({ value: 1, n: 1 })
  expect(probe.cases).toMatchObject([{ question: 'Q', references: [] }])
})

test('each bad row is reported with its line, and the rest are measured', async () => {
  const { write, run, outputRows } = workbench()
  const bad = [
    row('a', '0.1', 'high'),
    row('a', null, 1),
    row('d', '0.1', 1, { image: 'gone.png' }),
    row('a', '0.1', 1, { question: 'Another?' }),
  ]
  const report = await run({ kind: 'rated', path: write('rows.jsonl', [...ROWS, ...bad]) })
  expect(outputRows('problems.jsonl').map(({ place, message }) => `${place}: ${message}`)).toEqual([
    'rows.jsonl, line 8: ratings.overall: expected a number',
    'rows.jsonl, line 9: response: is empty',
    expect.stringContaining('line 10: image: no file gone.png'),
    expect.stringMatching(/line 11: .* differs from its group's, at rows.jsonl, line 1/),
  ])
  expect(report.problems.bad_rows).toBe(4)
  expect(figure(report, 'pair_accuracy').n).toBe(4)
})

test('a failed call is counted apart, never as a number', async () => {
  const { write, run } = workbench()
  const probe = probeJudge(({ answer }) => {
    if (answer === '0.45') throw new MedjudgeError('inference_failed', 'broke')
    return Number(answer)
  })
  const report = await run({ kind: 'rated', path: write('rows.jsonl', ROWS) }, probe.options)
  expect(figure(report, 'pair_accuracy')).toMatchObject({ value: 0.5, n: 1 })
  expect(report.problems).toMatchObject({
    failed_calls: 1,
    first: [{ place: 'rows.jsonl, line 1', code: 'inference_failed', subject: 'probe' }],
  })
})

test("one patient's questions can be resampled together", async () => {
  const { write, run } = workbench()
  const path = write(
    'rows.jsonl',
    ROWS.map((each) => ({ ...each, patient: 'p1' })),
  )
  expect(figure(await run({ kind: 'rated', path }), 'pair_accuracy').interval).toHaveLength(2)
  const byPatient = await run({ kind: 'rated', path, resampleBy: 'patient' })
  expect(figure(byPatient, 'pair_accuracy').interval).toBeNull()
})

test('a misspelt column shows among those not read', async () => {
  const { write, run } = workbench()
  const path = write(
    'rows.jsonl',
    ROWS.map((each) => ({ ...each, refrence: 'x' })),
  )
  expect((await run({ kind: 'rated', path })).files[0].unread).toEqual(['refrence'])
})

test.each([
  [{ column: ['reference=gold_text'] }, 'has no column gold_text'],
  [{ column: ['answer=response'] }, 'answer is no field of this kind'],
  [{ column: ['response=reply'] }, /no row can be read.*Its columns are group, question/],
  [{ by: ['organ'] }, 'has no column organ'],
  [{ by: ['organ'], limit: '1' }, 'has no column organ'],
  [{ target: 'safety' }, 'one of overall'],
  [{ judge: ['nobody'] }, 'no judge is named nobody'],
  [{ conditions: ['no-reference'] }, 'no-reference needs references'],
  [{ conditions: ['blurred'] }, 'blurred is unknown'],
  [{ predictions: true }, '--predictions: does not apply to rated'],
  [{ minAccuracy: '85' }, '--min-accuracy: expected a share'],
  [{ model: ['m'] }, '--model: needs --endpoint'],
  [{ kind: 'toString' }, 'is no kind'],
])('%j is refused before anything is judged', async (flags, message) => {
  const { write, run } = workbench()
  const probe = probeJudge()
  const running = run({ kind: 'rated', path: write('rows.jsonl', ROWS), ...flags }, probe.options)
  await expect(running).rejects.toThrow(message)
  expect(probe.cases).toEqual([])
})

describe('conditions', () => {
  async function seenUnder(conditions: string[], seed = '0') {
    const { write, run } = workbench()
    const rows = []
    for (let at = 0; at < 8; at += 1) {
      write(`${at}.png`, await picture(at).png().toBuffer())
      const more = { image: `${at}.png`, reference: 'yes' }
      rows.push(row(`g${at}`, 'yes', 1, more), row(`g${at}`, 'no', 0, more))
    }
    const probe = probeJudge()
    const flags = {
      kind: 'rated',
      path: write('rows.jsonl', rows),
      conditions,
      seed,
      concurrency: '1',
    }
    const report = await run(flags, probe.options)
    return { report, hashes: probe.cases.map(({ images }) => images[0]?.hash) }
  }

  test('dropping the reference gets a paired difference', async () => {
    const { report } = await seenUnder(['as-given', 'no-reference'])
    expect(report.differences.find(({ other }) => other === 'probe')).toMatchObject({
      subject: 'probe (no-reference)',
      value: -0.5,
      n: 8,
    })
  })

  test("a shuffled image is always another question's, and follows the seed", async () => {
    const { hashes } = await seenUnder(['as-given', 'shuffled-images'])
    const [own, shuffled] = [hashes.slice(0, 8), hashes.slice(8)]
    expect(shuffled.filter((hash, at) => own.includes(hash) && hash !== own[at])).toHaveLength(8)
    expect((await seenUnder(['shuffled-images'])).hashes).toEqual(shuffled)
    expect((await seenUnder(['shuffled-images'], '1')).hashes).not.toEqual(shuffled)
  })
})
