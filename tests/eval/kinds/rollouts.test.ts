import { expect, test } from 'vitest'
import { figure, workbench } from '../support.js'

test("verl's log: flips within a step's groups, unreadable answers, and the worst cases", async () => {
  const { write, run } = workbench()
  const rows = [
    [1, '\\boxed{20.50}', 0],
    [2, '\\boxed{20.50}', 0],
    [1, '20.5 or 90', 1],
    [2, '<think>20.5', 0],
    [1, '\\boxed{20.5}', 1],
  ].map(([step, output, score]) => ({ input: 'BMI?', gts: '20.5', step, output, score }))
  const path = write('rollouts.jsonl', rows)
  const report = await run({ kind: 'rollouts', path, judge: ['calculation'], by: ['step'] })

  expect(report.cases).toBe(2)
  expect(figure(report, 'rank_agreement')).toMatchObject({ value: 0.25, n: 2 })
  expect(figure(report, 'rank_flips').value).toBe(0.5)
  expect(figure(report, 'groups_with_flips')).toMatchObject({ value: 1, n: 1 })
  expect(figure(report, 'newly_separated')).toMatchObject({ value: 1, n: 2 })
  expect(figure(report, 'no_answer')).toMatchObject({ value: 2 / 5, n: 5 })
  expect(figure(report, 'no_answer', { slice: '2' }).value).toBe(0.5)
  expect(figure(report, 'flat_groups').value).toBe(0)
  expect(figure(report, 'flat_groups', { subject: 'logged' }).value).toBe(0.5)
  expect(report.misses.map(({ responses }) => responses.map(({ text }) => text))).toEqual([
    ['20.5 or 90', '\\boxed{20.50}'],
    ['\\boxed{20.50}', '<think>20.5'],
  ])
})
