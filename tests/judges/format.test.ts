import { describe, expect, it } from 'vitest'
import { exactJudging } from './exact-support.js'

const score = await exactJudging({
  settings: {
    judges: {
      boxed: { kind: 'format', preset: 'boxed' },
      think: { kind: 'format', preset: 'think' },
      'think-boxed': { kind: 'format', preset: 'think-boxed' },
      report: { kind: 'format', pattern: 'Findings:.+Impression:.+' },
      nested: { kind: 'format', pattern: '(a+)+b' },
    },
  },
})

describe('format', () => {
  it.each([
    ['format', '<think>why</think><answer>B</answer>', 1],
    ['format', ' <think>\nwhy\n</think>\n\n<answer>B</answer>\n<|im_end|>', 1],
    ['format', '<answer>B</answer>', 0],
    ['format', 'why</think><answer>B</answer>', 0],
    ['format', '<think> </think><answer>B</answer>', 0],
    ['format', '<think>why</think><answer></answer>', 0],
    ['format', '<think>why</think><answer>B', 0],
    ['format', '<think>why</think>B', 0],
    ['format', 'So <think>why</think><answer>B</answer>', 0],
    ['format', '<think>why</think><answer>B</answer> or C', 0],
    ['format', '<think>why</think>so<answer>B</answer>', 0],
    ['format', '<think>a</think><think>b</think><answer>B</answer>', 0],
    ['format', '<think>why</think><answer>B</answer><answer>B</answer>', 0],
    ['format', '<answer>B</answer><think>why</think>', 0],
    ['think', '<think>why</think>B', 1],
    ['think', '<think>why</think>', 0],
    ['think', '<think>why</think>B</think>', 0],
    ['boxed', 'So $\\boxed{\\frac{1}{2}}$.', 1],
    ['boxed', '<think>\\boxed{1}</think>\\boxed{2}', 1],
    ['boxed', '\\boxed{}', 0],
    ['boxed', '\\boxed{\\text{}}', 0],
    ['boxed', '\\boxed{1', 0],
    ['boxed', '\\boxed{1}\\boxed{2}', 0],
    ['boxed', '<think>\\boxed{1}</think>1', 0],
    ['boxed', '<thinking>\\boxed{1}</thinking>1', 0],
    ['think-boxed', '<think>why</think>\\boxed{2}', 1],
    ['think-boxed', '\\boxed{2}', 0],
    ['report', 'Findings: clear.\nImpression: normal.\n', 1],
    ['report', 'Hello. Findings: clear. Impression: normal.', 0],
  ])('%s: %j earns %d', async (judge, response, reward) => {
    expect((await score({ judge }, response)).reward).toBe(reward)
  })

  it('does without the opener when the prompt held it', async () => {
    expect(
      (await score({ judge: 'format', reasoning_open: true }, 'why</think><answer>B</answer>'))
        .reward,
    ).toBe(1)
  })

  it('finishes on input that would make a backtracking engine run for ever', async () => {
    expect((await score({ judge: 'nested' }, 'a'.repeat(5000))).reward).toBe(0)
  })

  it('refuses a pattern that needs backtracking', async () => {
    const judging = await exactJudging({
      settings: { judges: { bad: { kind: 'format', pattern: '(a)\\1' } } },
    })
    expect((await judging({ judge: 'bad' })).error).toMatchObject({
      code: 'invalid_config',
      field: 'judges.bad.pattern',
    })
  })
})
