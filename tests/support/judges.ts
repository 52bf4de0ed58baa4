import { z } from 'zod'
import type { Case } from '../../src/core/case.js'
import type { PolicyResponse } from '../../src/core/response.js'
import type { Score } from '../../src/core/score.js'
import { forfeitScore } from '../../src/judges/forfeit.js'
import type { Judge, JudgeContext } from '../../src/judges/judge.js'
import type { JudgeKind } from '../../src/judges/kind.js'

type Reward = (
  response: PolicyResponse,
  judgedCase: Case,
  context: JudgeContext,
) => number | Promise<number>

export function plainScore(reward: number): Score {
  return { reward, aspects: { accuracy: reward }, truncated: false, warnings: [] }
}

/** A judge whose reward the test decides, and which records what it is asked. */
export function probeJudge(reward: Reward = numberOrMatch, overrides: Partial<Judge> = {}) {
  const cases: Case[] = []
  const responses: PolicyResponse[] = []
  const kind: JudgeKind = {
    settings: z.strictObject({ tag: z.string().optional() }),
    create: () => ({
      aspects: ['accuracy'],
      deterministic: true,
      fingerprint: 'probe',
      open(judgedCase, context) {
        cases.push(judgedCase)
        return async (response) => {
          responses.push(response)
          if (response.forfeit) return forfeitScore(['accuracy'], response.forfeit)
          return plainScore(await reward(response, judgedCase, context))
        }
      },
      ...overrides,
    }),
  }
  const options = {
    kinds: { probe: kind },
    settings: { judges: { probe: { kind: 'probe' } }, default_judge: 'probe' },
  }
  return { kind, cases, responses, options }
}

/** "0.25" earns 0.25; any other answer earns 1 if it is a reference. */
function numberOrMatch({ answer }: PolicyResponse, { references }: Case): number {
  return /^0\.\d+$/.test(answer) ? Number(answer) : Number(references.includes(answer))
}

/** Holds whoever awaits `opened` until the test calls `open`. */
export function gate() {
  let open = () => {}
  const opened = new Promise<void>((resolve) => {
    open = resolve
  })
  return { open, opened }
}
