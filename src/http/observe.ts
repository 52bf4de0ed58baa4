import { randomUUID } from 'node:crypto'
import { MedjudgeError } from '../core/errors.js'
import { counter, histogram } from '../core/metrics.js'
import { RequestTiming, roundMs } from '../core/timing.js'
import type { Tracing } from '../core/tracing.js'
import { errorResponse, jsonResponse } from './errors.js'
import { RequestLog } from './request-log.js'
import type { Route, Services } from './route.js'
import { ROUTES } from './routes.js'

export interface ObserverOptions {
  logRequestsPerSecond?: number | undefined
  tracing?: Tracing | undefined
}

export interface Arrival {
  method: string
  header(name: string): string | undefined
}

type Handler = (receivedAt: number, timing: RequestTiming) => Promise<unknown>

/** A caller's id is echoed into headers and logs, so it may be only a short, plain token. */
const REQUEST_ID = /^[\w.:=+/@-]{1,128}$/

/** Turns a handler's outcome into a response, which it names, times, counts, logs and traces. */
export function observer({ registry, logger }: Services, options: ObserverOptions) {
  const log = new RequestLog(logger, options.logRequestsPerSecond)
  const requests = counter(registry, {
    name: 'http_requests_total',
    help: 'Requests that were answered',
    labelNames: ['route', 'status'],
  })
  const errors = counter(registry, {
    name: 'http_errors_total',
    help: 'Requests that failed whole, by error code',
    labelNames: ['route', 'code'],
  })
  // Prometheus's rate() would miss a first burst in a counter that began above 0.
  for (const { method, path } of ROUTES) {
    if (method === 'post') errors.inc({ route: path, code: 'overloaded' }, 0)
  }
  const duration = histogram(registry, {
    name: 'http_request_duration_seconds',
    help: 'From the start of a request to its reply',
    labelNames: ['route'],
  })

  return async (matched: Route | undefined, { method, header }: Arrival, handle: Handler) => {
    const receivedAt = performance.now()
    const offered = header('x-request-id')
    const requestId = offered && REQUEST_ID.test(offered) ? offered : randomUUID()
    const routine = matched?.public ?? false
    const span = routine
      ? undefined
      : options.tracing?.startRequest({
          method,
          route: matched?.path,
          requestId,
          receivedAt,
          header,
        })
    const timing = new RequestTiming(requestId, span?.traceCall)

    let outcome: string | Response | MedjudgeError
    let judge: string | undefined
    try {
      const reply = await handle(receivedAt, timing)
      // Not from other replies: NeMo Gym's echoes whatever fields its caller sent.
      if (matched?.namesJudge) ({ judge } = reply as { judge: string })
      outcome = reply instanceof Response ? reply : JSON.stringify(reply)
    } catch (thrown) {
      outcome = MedjudgeError.from(thrown)
    }

    const endedAt = performance.now()
    const totalMs = roundMs(endedAt - receivedAt)
    const stages = timing.stages()
    const headers = { 'x-request-id': requestId, 'server-timing': serverTiming(stages, totalMs) }
    const response = respond(outcome, headers)
    const error = outcome instanceof MedjudgeError ? outcome : undefined
    const { status } = response
    const route = matched?.path ?? 'unknown'

    requests.inc({ route, status })
    duration.observe({ route }, totalMs / 1000)
    if (error) errors.inc({ route, code: error.code })
    span?.end({ status, code: error?.code, judge, intervals: timing.intervals, endedAt })
    const line = {
      request_id: requestId,
      trace_id: span?.traceId,
      method,
      route,
      status,
      judge,
      duration_ms: totalMs,
      stages_ms: stages,
    }
    if (error) log.failure(line, error)
    else log.success(line, routine, endedAt)
    return response
  }
}

function respond(outcome: string | Response | MedjudgeError, headers: Record<string, string>) {
  // Given at construction, because touching `Response.headers` leaves the server's fast path.
  if (typeof outcome === 'string') return jsonResponse(outcome, 200, headers)
  if (outcome instanceof MedjudgeError) return errorResponse(outcome, headers)
  for (const [name, value] of Object.entries(headers)) outcome.headers.set(name, value)
  return outcome
}

function serverTiming(stages: Record<string, number>, totalMs: number): string {
  let header = ''
  for (const stage in stages) header += `${stage};dur=${stages[stage]}, `
  return `${header}total;dur=${totalMs}`
}
