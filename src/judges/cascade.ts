import { z } from 'zod'
import { counter, gauge, type Registry } from '../core/metrics.js'
import type { PolicyResponse } from '../core/response.js'
import type { Score } from '../core/score.js'
import type { Judge } from './judge.js'
import type { JudgeKind } from './kind.js'

const unit = z.number().min(0).max(1)

const settings = z
  .strictObject({
    cheap: z.string().min(1),
    costly: z.string().min(1),
    unsure: z
      .strictObject({ min: unit.default(0.2), max: unit.default(0.8) })
      .refine(({ min, max }) => min < max, 'min must be less than max')
      .prefault({}),
  })
  .refine(({ cheap, costly }) => cheap !== costly, {
    path: ['costly'],
    error: 'is the same judge as cheap',
  })

/** Makes a judge check its case, at no cost: every judge gives this 0 unread. */
const NO_RESPONSE: PolicyResponse = {
  raw: '',
  visible: '',
  answer: '',
  forfeit: { code: 'empty_response', message: 'the response holds no answer text' },
}

/**
 * The costly judge places a response within the band in which the cheap one is unsure, and never
 * outside it. Two responses that different judges decided are therefore in the cheap judge's order,
 * however harsh or generous the costly one is, and no score needs the rest of its group.
 */
export const cascadeKind: JudgeKind<z.output<typeof settings>> = {
  settings,
  members: ({ cheap, costly }) => [cheap, costly],

  create({ cheap: cheapName, costly: costlyName, unsure }, environment): Judge {
    const [cheap, costly] = [environment.member(cheapName), environment.member(costlyName)]
    const aspects = cheap.aspects.filter((aspect) => costly.aspects.includes(aspect))
    const savings = new Savings(environment.registry, environment.name)
    const intoBand = (value: number) => unsure.min + (unsure.max - unsure.min) * value

    function decided(by: string, members: Record<string, Score>): Score {
      const {
        reward,
        aspects: own,
        members: _inner,
        logit: _raw,
        logits: _each,
        ...rest
      } = members[by] as Score
      // A response that was too long to read earns 0, and not the bottom of the band.
      const wasRead = !rest.warnings.some(({ code }) => code === 'too_long')
      const place = by === costlyName && wasRead ? intoBand : (value: number) => value
      return {
        reward: place(reward),
        aspects: Object.fromEntries(aspects.map((name) => [name, place(own[name] as number)])),
        ...rest,
        decided_by: by,
        members,
      }
    }

    return {
      aspects,
      deterministic: cheap.deterministic && costly.deterministic,
      responseOnly: cheap.responseOnly && costly.responseOnly,
      fingerprint: 'cascade/1',
      get details() {
        return savings.details()
      },
      ready: () => [cheap, costly].every((member) => member.ready?.() ?? true),

      async open(judgedCase, context) {
        const first = await cheap.open(judgedCase, context)
        const second = await costly.open(judgedCase, context)
        // Otherwise a case that it cannot judge would fail or not by what the policy wrote.
        await second(NO_RESPONSE)
        return async (response) => {
          const opinion = await first(response)
          const members = { [cheapName]: opinion }
          if (response.forfeit) return decided(cheapName, members)
          const isSure = opinion.reward < unsure.min || opinion.reward > unsure.max
          savings.count(isSure ? 'cheap' : 'costly')
          if (isSure) return decided(cheapName, members)
          return decided(costlyName, { ...members, [costlyName]: await second(response) })
        }
      },
    }
  },
}

/** Cached and forfeited responses are left out: the costly judge alone would not be asked either. */
class Savings {
  private readonly counts = { cheap: 0, costly: 0 }
  private readonly decisions
  private readonly share

  constructor(
    registry: Registry,
    private readonly judge: string,
  ) {
    this.decisions = counter(registry, {
      name: 'cascade_decisions_total',
      help: 'Responses, by the stage that was to decide them: cheap or costly',
      labelNames: ['judge', 'stage'],
    })
    this.share = gauge(registry, {
      name: 'cascade_saved_ratio',
      help: 'The share of responses since start-up that the costly judge was spared',
      labelNames: ['judge'],
    })
    for (const stage of Object.keys(this.counts)) this.decisions.inc({ judge, stage }, 0)
  }

  count(stage: 'cheap' | 'costly'): void {
    const { judge } = this
    this.counts[stage] += 1
    this.decisions.inc({ judge, stage })
    this.share.set({ judge }, this.details().saved_share)
  }

  details() {
    const { cheap, costly } = this.counts
    return { saved_calls: cheap, costly_calls: costly, saved_share: cheap / (cheap + costly || 1) }
  }
}
