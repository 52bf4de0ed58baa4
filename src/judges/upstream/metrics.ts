import { counter, gauge, histogram, type Registry, stageObserver } from '../../core/metrics.js'

export type UpstreamMetrics = ReturnType<typeof upstreamMetrics>

export function upstreamMetrics(registry: Registry, judge: string) {
  const byJudge = (name: string, help: string) => ({ name, help, labelNames: ['judge'] })
  const counterBy = (label: string, name: string, help: string) => {
    const metric = counter(registry, { name, help, labelNames: ['judge', label] })
    return (value: string, amount = 1) => metric.inc({ judge, [label]: value }, amount)
  }
  return {
    observeStage: stageObserver(registry, judge),
    countRequest: counterBy(
      'outcome',
      'upstream_requests_total',
      'Tries, by outcome: ok, an HTTP status, or how it failed',
    ),
    countTokens: counterBy(
      'type',
      'upstream_tokens_total',
      'Tokens that the server reported: prompt, completion, and the cached part of prompt',
    ),
    countVerdict: counterBy(
      'source',
      'upstream_verdicts_total',
      'Verdicts, by what they were read from: logprobs or text',
    ),
    retries: counter(
      registry,
      byJudge('upstream_retries_total', 'Tries that followed a failed one'),
    ).labels(judge),
    images: counter(
      registry,
      byJudge('images_encoded_total', 'Images that were decoded and encoded for a model'),
    ).labels(judge),
    inFlight: gauge(
      registry,
      byJudge('upstream_requests_in_flight', 'Requests that the server has yet to answer'),
    ).labels(judge),
    waiting: gauge(
      registry,
      byJudge('upstream_requests_waiting', 'Requests held back by the concurrency limit'),
    ).labels(judge),
    duration: histogram(
      registry,
      byJudge('upstream_request_duration_seconds', "The server's time on one try"),
    ).labels(judge),
  }
}
