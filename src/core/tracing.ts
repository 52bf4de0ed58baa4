import type { ErrorCode } from './errors.js'
import type { Logger } from './logger.js'
import type { CallTracer, Interval } from './timing.js'

/** Nothing here is a case's text, or a path or message that could quote one. */
export interface RequestFacts {
  method: string
  /** The route's pattern, or undefined if none matched. */
  route: string | undefined
  requestId: string
  receivedAt: number
  header(name: string): string | undefined
}

export interface RequestOutcome {
  status: number
  code: ErrorCode | undefined
  judge: string | undefined
  intervals: readonly Interval[]
  endedAt: number
}

export interface RequestSpan {
  traceId: string
  traceCall: CallTracer
  end(outcome: RequestOutcome): void
}

export interface Tracing {
  startRequest(facts: RequestFacts): RequestSpan
  /** Sends the spans that are left. It never rejects. */
  close(): Promise<void>
}

export interface Collector {
  url: string
  encoding: 'protobuf' | 'json'
}

/** Undefined without a collector, and then the SDK is not even loaded. */
export async function startTracing(
  { otlp_endpoint }: { otlp_endpoint?: string | undefined },
  logger: Logger,
  environment = process.env,
): Promise<Tracing | undefined> {
  const collector = findCollector(otlp_endpoint, environment)
  if (!collector) return undefined
  // A cluster may set these variables in every pod, which must not stop this one from serving.
  if ('fault' in collector) return void logger.warn(`no traces are sent: ${collector.fault}`)
  const { otlpTracing } = await import('./tracing-otlp.js')
  logger.info({ collector: new URL(collector.url).origin }, 'sending traces')
  return otlpTracing(collector, logger)
}

/** The setting wins over OpenTelemetry's standard variables. */
export function findCollector(
  setting: string | undefined,
  environment: NodeJS.ProcessEnv,
): Collector | { fault: string } | undefined {
  const variable = (name: string) => environment[`OTEL_${name}`]?.trim() || undefined
  const protocol =
    variable('EXPORTER_OTLP_TRACES_PROTOCOL') ?? variable('EXPORTER_OTLP_PROTOCOL') ?? ''
  const encoding = protocol === 'http/json' ? 'json' : 'protobuf'
  const base = setting ?? variable('EXPORTER_OTLP_ENDPOINT')
  const whole = setting ? undefined : variable('EXPORTER_OTLP_TRACES_ENDPOINT')
  const address = whole ?? base
  if (address === undefined || variable('SDK_DISABLED')?.toLowerCase() === 'true') return undefined
  if (!setting) {
    const exporters = (variable('TRACES_EXPORTER') ?? 'otlp').toLowerCase().split(/\s*,\s*/)
    if (!exporters.includes('otlp')) return undefined
    if (protocol === 'grpc') {
      return { fault: "gRPC is not spoken; set otlp_endpoint to the collector's HTTP port" }
    }
  }
  if (!/^https?:\/\//i.test(address) || !URL.canParse(address)) {
    return { fault: 'the OTLP endpoint is not an http or https URL' }
  }
  const url = new URL(address)
  if (!whole) url.pathname = url.pathname.replace(/(\/v1\/traces)?\/*$/, '/v1/traces')
  return { url: url.href, encoding }
}
