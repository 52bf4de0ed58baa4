import { z } from 'zod'
import type { Score } from '../core/score.js'
import type { Judge } from './judge.js'
import type { JudgeKind } from './kind.js'

const settings = z.strictObject({
  weights: z
    .record(z.string().min(1), z.number().min(0).max(1e9))
    .refine((weights) => Object.values(weights).some((weight) => weight > 0), {
      message: 'needs a judge with a weight above 0',
    }),
  gate: z.string().min(1).optional(),
})
type Settings = z.infer<typeof settings>

export const blendKind: JudgeKind<Settings> = {
  settings,
  members: memberNames,
  create(blend, environment): Judge {
    const names = memberNames(blend)
    const members = names.map((name) => environment.member(name))
    return {
      aspects: names,
      deterministic: members.every((member) => member.deterministic),
      responseOnly: members.every((member) => member.responseOnly),
      fingerprint: JSON.stringify(['blend/1', ...members.map((member) => member.fingerprint)]),
      ready: () => members.every((member) => member.ready?.() ?? true),
      async open(judgedCase, context) {
        const scorers = await Promise.all(
          members.map(async (member) => member.open(judgedCase, context)),
        )
        // Every member runs even behind a closed gate, so that a broken one is never hidden by a 0.
        return async (response) => {
          const scores = await Promise.all(scorers.map(async (scorer) => scorer(response)))
          return combine(blend, new Map(scores.map((score, at) => [names[at] as string, score])))
        }
      },
    }
  },
}

/** The gate first, then by name, so that the order of a config's keys changes no sum. */
function memberNames({ weights, gate }: Settings): string[] {
  return [...new Set([...(gate ? [gate] : []), ...Object.keys(weights).sort()])]
}

function combine({ weights, gate }: Settings, members: Map<string, Score>): Score {
  let earned = 0
  let possible = 0
  for (const [name, { reward }] of members) {
    const weight = Object.hasOwn(weights, name) ? (weights[name] ?? 0) : 0
    earned += weight * reward
    possible += weight
  }
  const scores = [...members.values()]
  const warnings = scores.flatMap((score) => score.warnings)
  const { extracted } = scores.find((score) => score.extracted !== undefined) ?? {}
  const { judged } = scores.find((score) => score.judged !== undefined) ?? {}
  return {
    reward: (earned / possible) * (gate ? (members.get(gate)?.reward ?? 0) : 1),
    aspects: Object.fromEntries([...members].map(([name, { reward }]) => [name, reward])),
    truncated: scores.some((score) => score.truncated),
    warnings: [...new Map(warnings.map((each) => [each.code + each.message, each])).values()],
    members: Object.fromEntries(members),
    ...(extracted === undefined ? {} : { extracted }),
    ...(judged === undefined ? {} : { judged }),
  }
}
