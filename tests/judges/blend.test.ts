import { describe, expect, it } from 'vitest'
import { MedjudgeError } from '../../src/core/errors.js'
import { probeJudge } from '../support/judges.js'
import { exactJudging } from './exact-support.js'

const wording = probeJudge(({ answer }) => {
  if (answer.includes('crash')) throw new MedjudgeError('inference_failed', 'the worker died')
  return 0.5
})
const score = await exactJudging({
  kinds: { probe: wording.kind },
  settings: {
    judges: {
      wording: { kind: 'probe' },
      mixed: { kind: 'blend', weights: { calculation: 9, format: 1 } },
      gated: { kind: 'blend', weights: { wording: 1 }, gate: 'calculation' },
      outer: { kind: 'blend', weights: { mixed: 1, wording: 1 } },
    },
  },
})
const reference = '20.5'

describe('blend', () => {
  it('is the weighted mean, and reports each member', async () => {
    expect(await score({ judge: 'mixed', reference }, '20.5')).toMatchObject({
      reward: 0.9,
      aspects: { calculation: 1, format: 0 },
      extracted: 20.5,
      members: { calculation: { reward: 1, extracted: 20.5 }, format: { reward: 0 } },
    })
  })

  it('gives a wrong calculation 0 however well it is worded', async () => {
    expect((await score({ judge: 'gated', reference }, '20.5')).reward).toBe(0.5)
    expect(await score({ judge: 'gated', reference }, '30')).toMatchObject({
      reward: 0,
      aspects: { wording: 0.5 },
    })
  })

  it('fails when a member fails, even behind a closed gate', async () => {
    expect((await score({ judge: 'gated', reference }, '30 crash')).error.code).toBe(
      'inference_failed',
    )
  })

  it("passes on a member's refusal of the case", async () => {
    expect((await score({ judge: 'mixed', reference: 'high' })).error.code).toBe(
      'invalid_reference',
    )
  })

  it('gives a warning once when several members raise it', async () => {
    expect((await score({ judge: 'mixed', reference }, '<think>20.5')).warnings).toMatchObject([
      { code: 'unfinished' },
    ])
  })

  it('can hold another blend', async () => {
    expect((await score({ judge: 'outer', reference }, '20.5')).reward).toBeCloseTo(0.7)
  })

  it.each([[{}], [{ format: 0 }], [{ format: -1, choice: 2 }]])(
    'refuses the weights %j',
    async (weights) => {
      await expect(
        exactJudging({ settings: { judges: { bad: { kind: 'blend', weights } } } }),
      ).rejects.toThrow(/weights/)
    },
  )
})
