import {
  counter,
  gauge,
  histogram,
  type Registry,
  type Stage,
  stageObserver,
} from '../core/metrics.js'
import type { JobTimes } from './protocol.js'

export interface PoolMetrics {
  observe(state: { queued: number; workers: number }): void
  record(job: string, times: JobTimes): void
  /** For Server-Timing and traces. */
  readonly judge: string
  countRestart(): void
  countImage(): void
}

export function poolMetrics(registry: Registry, judge: string): PoolMetrics {
  const labelNames = ['judge'] as const
  const queued = gauge(registry, {
    name: 'inference_queue_jobs',
    help: 'Images and responses that wait for a model worker.',
    labelNames,
  }).labels(judge)
  const workers = gauge(registry, {
    name: 'inference_workers',
    help: 'Model workers that are warm.',
    labelNames,
  }).labels(judge)
  const duration = histogram(registry, {
    name: 'inference_duration_seconds',
    help: 'Time that a worker spends on one image (embed) or one response (read).',
    labelNames: ['judge', 'job'],
  })
  const restarts = counter(registry, {
    name: 'inference_worker_restarts_total',
    help: 'Model workers that ended and were replaced.',
    labelNames,
  }).labels(judge)
  const images = counter(registry, {
    name: 'images_encoded_total',
    help: 'Images that were decoded and run through the image tower.',
    labelNames,
  }).labels(judge)
  const observeStage = stageObserver(registry, judge)
  for (const total of [restarts, images]) total.inc(0)
  return {
    observe(state) {
      queued.set(state.queued)
      workers.set(state.workers)
    },
    record(job, times) {
      const { image = 0, tokenize = 0, inference = 0 } = times
      for (const [stage, ms] of Object.entries(times)) observeStage(stage as Stage, ms / 1000)
      duration.observe({ judge, job }, (image + tokenize + inference) / 1000)
    },
    judge,
    countRestart: () => restarts.inc(),
    countImage: () => images.inc(),
  }
}
