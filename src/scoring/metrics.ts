import { counter, gauge, histogram, type Registry } from '../core/metrics.js'
import type { Admission } from './admission.js'

export type ScoringMetrics = ReturnType<typeof scoringMetrics>

export function scoringMetrics(registry: Registry, admission: Admission) {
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
      buckets: [0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1],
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
