import {
  type Context,
  defaultTextMapSetter,
  ROOT_CONTEXT,
  SpanKind,
  SpanStatusCode,
  type TextMapGetter,
  type Tracer,
  trace,
} from '@opentelemetry/api'
import { getNumberFromEnv, W3CTraceContextPropagator } from '@opentelemetry/core'
import { OTLPTraceExporter as JsonExporter } from '@opentelemetry/exporter-trace-otlp-http'
import { OTLPTraceExporter as ProtobufExporter } from '@opentelemetry/exporter-trace-otlp-proto'
import {
  defaultResource,
  detectResources,
  envDetector,
  resourceFromAttributes,
} from '@opentelemetry/resources'
import {
  BasicTracerProvider,
  BatchSpanProcessor,
  type SpanExporter,
} from '@opentelemetry/sdk-trace-base'
import type { Logger } from './logger.js'
import { PACKAGE_VERSION } from './package.js'
import { coveredMs, type Interval, type OutgoingCall, roundMs } from './timing.js'
import type { Collector, RequestFacts, RequestSpan, Tracing } from './tracing.js'

/** The SDK's 2,048 would drop much of a burst. */
const QUEUED_SPANS = 16_384
/** It bounds how long a dead collector delays a shutdown. */
const EXPORT_TIMEOUT_MS = 3000

const propagator = new W3CTraceContextPropagator()
const HEADER_GETTER: TextMapGetter<RequestFacts> = {
  get: (facts, name) => facts.header(name),
  keys: () => propagator.fields(),
}

/** Nothing is registered globally, so a program that embeds the server keeps its own SDK. */
export function otlpTracing({ url, encoding }: Collector, logger: Logger): Tracing {
  const Exporter = encoding === 'json' ? JsonExporter : ProtobufExporter
  const exporter = new Exporter({ url, timeoutMillis: EXPORT_TIMEOUT_MS })
  const maxQueueSize = getNumberFromEnv('OTEL_BSP_MAX_QUEUE_SIZE') ?? QUEUED_SPANS
  const service = { 'service.name': 'medjudge', 'service.version': PACKAGE_VERSION }
  const provider = new BasicTracerProvider({
    resource: defaultResource()
      .merge(resourceFromAttributes(service))
      .merge(detectResources({ detectors: [envDetector] })),
    spanProcessors: [new BatchSpanProcessor(watched(exporter, logger), { maxQueueSize })],
  })
  const tracer = provider.getTracer('medjudge', PACKAGE_VERSION)
  return {
    startRequest: (facts) => requestSpan(tracer, facts),
    // `watched` has logged the failure.
    close: () => provider.shutdown().catch(() => {}),
  }
}

/** Logs when exports begin to fail and when they recover; the SDK itself says nothing. */
function watched(exporter: SpanExporter, logger: Logger): SpanExporter {
  let wasFailing = false
  return {
    export: (spans, done) =>
      exporter.export(spans, (result) => {
        const isFailing = result.code !== 0
        const cause = result.error?.message
        if (isFailing && !wasFailing)
          logger.warn({ cause }, 'traces are not reaching the collector')
        if (wasFailing && !isFailing) logger.info('traces are reaching the collector again')
        wasFailing = isFailing
        done(result)
      }),
    shutdown: () => exporter.shutdown(),
  }
}

/** What the spans under one request share. */
interface Parent {
  tracer: Tracer
  context: Context
  /** Added to `performance.now()`, it gives the date. One a request, so its spans nest exactly. */
  epoch: number
}

function requestSpan(tracer: Tracer, facts: RequestFacts): RequestSpan {
  const { method, route, requestId, receivedAt } = facts
  const epoch = Date.now() - performance.now()
  const caller = propagator.extract(ROOT_CONTEXT, facts, HEADER_GETTER)
  const attributes = {
    'http.request.method': method,
    'http.route': route,
    'url.scheme': 'http',
    'medjudge.request_id': requestId,
  }
  const span = tracer.startSpan(
    route ? `${method} ${route}` : method,
    { kind: SpanKind.SERVER, startTime: epoch + receivedAt, attributes },
    caller,
  )
  const parent = { tracer, context: trace.setSpan(caller, span), epoch }
  return {
    traceId: span.spanContext().traceId,
    traceCall: (judge, url) => callSpan(parent, judge, url),
    end({ status, code, judge, intervals, endedAt }) {
      if (span.isRecording()) addStageSpans(parent, intervals)
      span.setAttributes({
        'http.response.status_code': status,
        'medjudge.judge': judge,
        'medjudge.error.code': code,
      })
      if (status >= 500) {
        span
          .setStatus({ code: SpanStatusCode.ERROR })
          .setAttribute('error.type', code ?? 'internal')
      }
      span.end(epoch + endedAt)
    },
  }
}

function callSpan({ tracer, context, epoch }: Parent, judge: string, url: URL): OutgoingCall {
  const attributes = {
    'http.request.method': 'POST',
    'server.address': url.hostname,
    'server.port': Number(url.port) || (url.protocol === 'https:' ? 443 : 80),
    // Without its query or userinfo, which may hold a key.
    'url.full': url.origin + url.pathname,
    'medjudge.judge': judge,
  }
  const startTime = epoch + performance.now()
  const span = tracer.startSpan(
    'upstream',
    { kind: SpanKind.CLIENT, startTime, attributes },
    context,
  )
  const headers: Record<string, string> = {}
  propagator.inject(trace.setSpan(context, span), headers, defaultTextMapSetter)
  return {
    headers,
    end(status) {
      span.setAttributes({ 'http.response.status_code': status })
      if (status === undefined || status >= 300) {
        span.setStatus({ code: SpanStatusCode.ERROR })
        span.setAttribute('error.type', String(status ?? 'no_reply'))
      }
      span.end(epoch + performance.now())
    },
  }
}

/** One for each stage and judge, however many jobs there were, so that a large batch stays legible. */
function addStageSpans({ tracer, context, epoch }: Parent, intervals: readonly Interval[]): void {
  const groups = new Map<string, [Interval, ...Interval[]]>()
  for (const interval of intervals) {
    // Each call has had a span of its own.
    if (interval.stage === 'upstream') continue
    const key = `${interval.stage} ${interval.judge}`
    const group = groups.get(key)
    if (group) group.push(interval)
    else groups.set(key, [interval])
  }
  for (const jobs of groups.values()) {
    const [{ stage, judge, start, end }] = jobs
    const attributes = {
      'medjudge.judge': judge,
      'medjudge.jobs': jobs.length,
      'medjudge.busy_ms': roundMs(coveredMs(jobs)),
    }
    const first = jobs.reduce((least, job) => Math.min(least, job.start), start)
    const last = jobs.reduce((most, job) => Math.max(most, job.end), end)
    tracer.startSpan(stage, { startTime: epoch + first, attributes }, context).end(epoch + last)
  }
}
