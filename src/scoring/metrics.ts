import type { Case } from '../core/case.js'
import { MedjudgeError } from '../core/errors.js'
import { counter, gauge, histogram, type Registry } from '../core/metrics.js'
import type { Score } from '../core/score.js'
import type { Judge } from '../judges/judge.js'
import type { Admission } from './admission.js'
import { GroupSpread } from './group-spread.js'
import { Outstanding } from './outstanding.js'

export type ScoringMetrics = ReturnType<typeof scoringMetrics>

type NamedJudge = Pick<Judge, 'aspects'> & { name: string }

const SCORE_BUCKETS = [0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1]
/** The outcomes that alerts watch. `rate` cannot see a counter's first step unless it began at 0. */
const WATCHED_OUTCOMES = [
  'scored',
  'inference_failed',
  'upstream_failed',
  'deadline_exceeded',
  'internal',
]

export function scoringMetrics(registry: Registry, admission: Admission) {
  const counts = requestMetrics(registry, admission)
  const signal = signalMetrics(registry)
  const modelInfo = gauge(registry, {
    name: 'model_info',
    help: 'One for each loaded judge that runs a model here, with its provider',
    labelNames: ['judge', 'version', 'provider'],
  })
  const waited = counter(registry, {
    name: 'outstanding_response_seconds_total',
    help: 'Outstanding responses summed over time, so its rate is their mean number',
    labelNames: ['judge'],
    collect: () => outstanding.settle(),
  })
  const outstanding: Outstanding = new Outstanding((judge, amount) => waited.inc({ judge }, amount))

  return {
    ...counts,
    observeGroup: signal.observeGroup,

    judgeLoaded(judge: NamedJudge & Pick<Judge, 'fingerprint'>, kind: string, provider?: unknown) {
      const { name, fingerprint: version } = judge
      counts.judgeInfo.set({ judge: name, kind, version }, 1)
      if (typeof provider === 'string') modelInfo.set({ judge: name, version, provider }, 1)
      for (const outcome of WATCHED_OUTCOMES) counts.responses.inc({ judge: name, outcome }, 0)
      for (const outcome of ['hit', 'shared', 'miss']) {
        counts.cacheLookups.inc({ judge: name, outcome }, 0)
      }
      outstanding.change(name, 0)
      signal.start(name)
    },

    /** Counts a request's responses as outstanding until the function that it returns is called. */
    admitted(groups: readonly { judge: string; responses: readonly unknown[] }[]): () => void {
      const loads = groups.map(({ judge, responses }) => [judge, responses.length] as const)
      for (const [judge, count] of loads) outstanding.change(judge, count)
      return () => {
        for (const [judge, count] of loads) outstanding.change(judge, -count)
      }
    },
  }
}

/** What the rewards would teach a policy. */
function signalMetrics(registry: Registry) {
  const aspects = histogram(registry, {
    name: 'aspect_score',
    help: 'The scores that were returned for each aspect',
    labelNames: ['judge', 'aspect'],
    buckets: SCORE_BUCKETS,
  })
  const truncated = counter(registry, {
    name: 'truncated_responses_total',
    help: 'Scores for which some input was cut',
    labelNames: ['judge'],
  })
  const groups = counter(registry, {
    name: 'groups_total',
    help: 'Groups of responses to one case, by whether their rewards differ: spread is some or none',
    labelNames: ['judge', 'sent', 'spread'],
    collect: () => spread.settle(),
  })
  const spread: GroupSpread = new GroupSpread((judge, sent, isFlat) =>
    groups.inc({ judge, sent, spread: isFlat ? 'none' : 'some' }),
  )

  return {
    start(judge: string) {
      truncated.inc({ judge }, 0)
      for (const sent of ['together', 'apart']) {
        for (const kind of ['none', 'some']) groups.inc({ judge, sent, spread: kind }, 0)
      }
    },

    /** `judgedCase` is undefined if the case could not be read. */
    observeGroup(
      { name: judge, aspects: declared }: NamedJudge,
      judgedCase: Case | undefined,
      results: readonly (Score | MedjudgeError)[],
    ) {
      const scores = results.filter((result): result is Score => !(result instanceof MedjudgeError))
      for (const score of scores) {
        if (score.truncated) truncated.inc({ judge })
        // Only declared aspects, so that no request can add a label value.
        for (const aspect of declared) {
          const value = score.aspects[aspect]
          if (value !== undefined) aspects.observe({ judge, aspect }, value)
        }
      }
      // A bare reference such as "B" is shared by many prompts, so it cannot tell groups apart.
      const isKnown = results.length === 1 && (judgedCase?.question || judgedCase?.images.length)
      const rewards = scores.map(({ reward }) => reward)
      spread.add(judge, rewards, isKnown ? judgedCase?.key : undefined)
    },
  }
}

function requestMetrics(registry: Registry, admission: Admission) {
  gauge(registry, {
    name: 'queued_responses',
    help: 'Responses of the requests that are admitted and not yet answered',
    labelNames: ['judge'],
    collect() {
      for (const [judge, count] of admission.responsesByJudge()) this.set({ judge }, count)
    },
  })
  gauge(registry, {
    name: 'queued_bytes',
    help: 'Text and image bytes that admitted requests hold',
    collect() {
      this.set(admission.bytes)
    },
  })
  return {
    judgeInfo: gauge(registry, {
      name: 'judge_info',
      help: 'One for each judge that is loaded',
      labelNames: ['judge', 'kind', 'version'],
    }),
    responses: counter(registry, {
      name: 'responses_total',
      help: 'Admitted responses, by outcome: scored, or an error code',
      labelNames: ['judge', 'outcome'],
    }),
    rewards: histogram(registry, {
      name: 'reward',
      help: 'The rewards that were returned',
      labelNames: ['judge'],
      buckets: SCORE_BUCKETS,
    }),
    warnings: counter(registry, {
      name: 'warnings_total',
      help: 'Warnings on the scores that were returned',
      labelNames: ['judge', 'code'],
    }),
    cacheLookups: counter(registry, {
      name: 'cache_lookups_total',
      help: 'Lookups by outcome: hit, shared with equal work in flight, or miss',
      labelNames: ['judge', 'outcome'],
    }),
    duration: histogram(registry, {
      name: 'case_duration_seconds',
      help: "From a case's admission to its last score",
      labelNames: ['judge'],
    }),
  }
}
