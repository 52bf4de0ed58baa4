import { expect, test } from 'vitest'
import { MEDCALC_BENCH_IDS } from '../../../src/medcalc/medcalc-bench/calculator-ids.js'
import { chatServer, figure, workbench } from '../support.js'

const BMI = "{'weight': [80, 'kg'], 'height': [200, 'cm']}"

function benchRow(id: number, label: string, more: object = {}) {
  return {
    'Calculator ID': id,
    'Patient Note': `A note for ${label}.`,
    Question: 'What is it?',
    'Ground Truth Answer': label,
    ...more,
  }
}

async function gradesOf(rows: [number, string, string, object?][]) {
  const { write, run } = workbench()
  const file = rows.map(([id, label, answer, more], row) =>
    benchRow(id, label, { row, 'LLM Answer': answer, ...more }),
  )
  const report = await run({ kind: 'medcalc', path: write('rows.jsonl', file), by: ['row'] })
  return rows.map((_, row) => figure(report, 'accuracy', { slice: String(row) }).value)
}

test.each([
  [6, '20', ['21', '21.1'], { 'Lower Limit': '19', 'Upper Limit': '21' }],
  [63, '-4', ['-4.1', '4'], { 'Lower Limit': '-3.8', 'Upper Limit': '-4.2' }],
  [6, '20', ['19', '18.9'], {}],
  [4, '2', ['2.5', '3'], {}],
  [4, '3', ['3.4', '2.5'], {}],
  [13, '03/04/2024', ['3/4/2024', '04/03/2024'], {}],
  [69, "('29 weeks', '3 days')", ['29 weeks and 3 days', '29 weeks'], {}],
  [69, '206', ['29 weeks 3 days', '29 weeks 4 days'], {}],
])("calculator %d, label %s: the benchmark's tolerance", async (id, label, answers, more) => {
  expect(await gradesOf(answers.map((answer) => [id, label, answer, more]))).toEqual([1, 0])
})

test('the calculators whose answers are rounded are those that the benchmark rounds', async () => {
  const ids = [...MEDCALC_BENCH_IDS.keys()].filter((id) => ![13, 68, 69].includes(id))
  const grades = await gradesOf(ids.map((id) => [id, '2', '2.4']))
  expect(ids.filter((_, at) => grades[at]).sort((a, b) => a - b)).toEqual([
    4, 15, 16, 17, 18, 20, 21, 25, 27, 28, 29, 32, 33, 36, 43, 45, 48, 51,
  ])
})

test('a contradicted label is flagged, and a differing stored verdict is listed', async () => {
  const { write, run, outputRows } = workbench()
  const rows = [
    benchRow(6, '20', { 'Relevant Entities': BMI, 'LLM Answer': '20 kg/m2', Result: 'Incorrect' }),
    benchRow(6, '40', { 'Relevant Entities': BMI, 'LLM Answer': '20', Result: 'Incorrect' }),
    benchRow(4, '1', {
      'Relevant Entities': "{'shoe size': 9}",
      'LLM Answer': '1',
      Result: 'Correct',
    }),
    benchRow(4, 'N/A', { 'LLM Answer': '1' }),
  ]
  const report = await run({ kind: 'medcalc', path: write('rows.jsonl', rows) })
  expect(figure(report, 'accuracy').value).toBe(2 / 3)
  expect(figure(report, 'accuracy', { subject: 'stored verdicts' }).value).toBe(1 / 3)
  expect(figure(report, 'accuracy', { slice: 'formula' }).value).toBe(0.5)
  expect(figure(report, 'accuracy', { slice: 'cardiology' }).value).toBe(1)
  expect(figure(report, 'confirmed_accuracy')).toMatchObject({ value: 1, n: 1 })
  expect(outputRows('contradicted.jsonl')).toMatchObject([
    {
      place: 'rows.jsonl, line 2',
      calculator: 'bmi',
      label: '40',
      computed: expect.stringMatching(/^20/),
    },
  ])
  expect(outputRows('unchecked.jsonl')).toMatchObject([{ place: 'rows.jsonl, line 3' }])
  expect(outputRows('regraded.jsonl')).toMatchObject([{ answer: '20 kg/m2', stored: 'wrong' }])
  expect(report.problems.first).toMatchObject([{ place: 'rows.jsonl, line 4' }])

  await run({ kind: 'medcalc', path: write('rows.jsonl', rows.slice(0, 1)) })
  expect(() => outputRows('contradicted.jsonl')).toThrow('ENOENT')
})

test("an endpoint gets a benchmark row's note, and a generated case's own prompt", async () => {
  const { write, run } = workbench()
  const label = JSON.stringify({
    judge: 'calculation',
    reference: '20',
    kind: 'decimal',
    unit: 'kg/m2',
  })
  const generated = {
    prompt: [{ role: 'user', content: 'BMI?' }],
    ground_truth: label,
    extra_info: { index: 7, calculator: 'bmi' },
  }
  const { endpoint, requests } = await chatServer(() => 'So \\boxed{20.4}')
  const path = write('rows.jsonl', [benchRow(6, '30'), generated])
  const report = await run({ kind: 'medcalc', path, endpoint, model: ['m'], concurrency: '1' })
  expect(requests.map(({ text }) => text)).toEqual([
    expect.stringMatching(/^A note for 30\.\n\nWhat is it\?/),
    'BMI?',
  ])
  expect(figure(report, 'accuracy', { slice: 'bmi' })).toMatchObject({ value: 0.5, n: 2 })
})

test('chance does not copy a label from the same question', async () => {
  const { write, run } = workbench()
  const rows = ['1', '1', '2', '2'].map((label) => benchRow(4, label, { response: '1' }))
  const report = await run({ kind: 'medcalc', path: write('rows.jsonl', rows) })
  expect(figure(report, 'accuracy', { subject: 'chance' }).value).toBe(0)
})
