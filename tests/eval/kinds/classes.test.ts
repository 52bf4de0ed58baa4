import { expect, test } from 'vitest'
import { probeJudge } from '../../support/judges.js'
import { figure, workbench } from '../support.js'

const rows = [
  { question: 'Which?', answer: '0.9', site: 'arm' },
  { question: 'which?', answer: '0.6', site: 'Leg' },
  { question: 'Which?', answer: '0.1', site: 'leg' },
  { question: 'Which?', answer: '0.9', site: 'back' },
  { question: 'Alone?', answer: '0.5', site: 'arm' },
]

test("each answer meets its question's other answers, and the judge is not told which", async () => {
  const { write, run } = workbench()
  const judge = probeJudge()
  const report = await run({ kind: 'classes', path: write('qa.jsonl', rows) }, judge.options)
  expect(figure(report, 'pair_accuracy')).toMatchObject({ value: 5 / 8, n: 8 })
  expect(figure(report, 'aspect_accuracy', { aspect: 'accuracy' })?.value).toBe(5 / 8)
  expect(judge.cases.flatMap(({ references }) => references)).toEqual([])
  expect(report.problems.first).toMatchObject([{ message: expect.stringMatching(/no other/) }])
})

test("the accuracy aspect's calibration and spread are measured", async () => {
  const { write, run } = workbench()
  const rated = [
    { question: 'Q', response: '0.9', ratings: { accuracy: 1, overall: 2 } },
    { question: 'Q', response: '0.4', ratings: { accuracy: 0, overall: 0 } },
    { question: 'Q', response: '0.6', ratings: { accuracy: 2, overall: 2 } },
  ]
  const report = await run({ kind: 'rated', path: write('rated.jsonl', rated) })
  const of = (measure) => figure(report, measure, { aspect: 'accuracy' })?.value
  expect(of('aspect_calibration_error')).toBeCloseTo(0.4)
  expect(figure(report, 'calibration_error')?.value).toBeCloseTo(0.3)
  expect(of('aspect_mean')).toBeCloseTo(1.9 / 3)
  expect(of('aspect_spread')).toBeCloseTo(0.2)
  expect(of('aspect_extremes')).toBeCloseTo(1 / 3)
})

test('--where keeps rows by their cells, and refuses a filter that cannot be meant', async () => {
  const { write, run } = workbench()
  const path = write('qa.jsonl', rows)
  const where = (...filters: string[]) => run({ kind: 'classes', path, where: filters })
  expect((await where('site=LEG')).cases).toBe(2)
  expect((await where('site=leg|back', 'answer!=0.1')).cases).toBe(2)
  await expect(where('site=foot')).rejects.toThrow(/no row of .* meets it/)
  await expect(where('sight=leg')).rejects.toThrow(/has no column sight/)
  await expect(where('sight!=leg')).rejects.toThrow(/has no column sight/)
  await expect(where('site')).rejects.toThrow(/--where: expected column=value/)
})

test('--sample is seeded, and a larger sample resumes from a smaller one', async () => {
  const { write, run } = workbench()
  const many = Array.from({ length: 60 }, (_, at) => ({
    question: `Q${at}`,
    response: 'a',
    rating: at,
  }))
  const path = write('rated.jsonl', many)
  const resumed = async (sample: string, seed: string) => {
    const report = await run({ kind: 'rated', path, sample, seed })
    expect(report.cases).toBe(Number(sample))
    return report.subjects[0].resumed_calls
  }
  await resumed('10', '1')
  expect(await resumed('20', '1')).toBe(10)
  expect(await resumed('20', '2')).toBeLessThan(15)
})
