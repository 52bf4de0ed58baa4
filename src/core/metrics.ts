import { Counter, Gauge, Histogram, Registry } from 'prom-client'

export type { Registry }

const PREFIX = 'medjudge_'

/** From an exact judge's fraction of a millisecond to a burst that waits for minutes. */
export const LATENCY_BUCKETS = [
  0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 120, 300,
]

interface MetricOptions<Label extends string> {
  /** Without the `medjudge_` prefix. */
  name: string
  help: string
  /** Their values come from a bounded set, never from a request's text. */
  labelNames?: readonly Label[]
}

/** One for each service, so that two services in a process do not count together. */
export function createRegistry(): Registry {
  return new Registry()
}

/** Like `gauge` and `histogram`, it returns the same metric to every judge that asks for a name. */
export function counter<Label extends string>(
  registry: Registry,
  options: MetricOptions<Label> & { collect?: () => void },
): Counter<Label> {
  return existing(registry, options) ?? new Counter(configure(registry, options))
}

export function gauge<Label extends string>(
  registry: Registry,
  options: MetricOptions<Label> & { collect?: (this: Gauge<Label>) => void },
): Gauge<Label> {
  return existing(registry, options) ?? new Gauge(configure(registry, options))
}

export function histogram<Label extends string>(
  registry: Registry,
  options: MetricOptions<Label> & { buckets?: number[] },
): Histogram<Label> {
  return (
    existing(registry, options) ??
    new Histogram(configure(registry, { buckets: LATENCY_BUCKETS, ...options }))
  )
}

/** Waiting for a worker or an upstream slot; pixels; text to tokens; the model's runs. */
export type Stage = 'queue' | 'image' | 'tokenize' | 'inference'

/** For any judge that runs a model, to record one job's time in one stage. */
export function stageObserver(registry: Registry, judge: string) {
  const duration = histogram(registry, {
    name: 'stage_duration_seconds',
    help: "One job's time in a stage: queue, image, tokenize or inference",
    labelNames: ['judge', 'stage'],
  })
  return (stage: Stage, seconds: number): void => duration.observe({ judge, stage }, seconds)
}

function existing<Metric>(registry: Registry, { name }: { name: string }): Metric | undefined {
  return registry.getSingleMetric(PREFIX + name) as Metric | undefined
}

function configure<Options extends { name: string }>(registry: Registry, options: Options) {
  return { ...options, name: PREFIX + options.name, registers: [registry] }
}
