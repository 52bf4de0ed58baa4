import type { ZodType } from 'zod'
import type { RequestTiming } from '../core/timing.js'
import type { Services } from '../scoring/services.js'

export type { Services }

export interface Call<Body> {
  /** Already validated by the route's `request` schema. */
  body: Body
  params: Record<string, string | undefined>
  query(name: string): string | undefined
  /** Aborts when the caller goes. It may outlive the request, so remove your listeners. */
  readonly signal: AbortSignal
  /** When the request began to arrive, as `performance.now()` gave it. */
  receivedAt: number
  timing: RequestTiming
  /** The server is shutting down. */
  draining: boolean
  services: Services
}

/** The one description of an endpoint, from which both the router and openapi.yaml are made. */
export interface Route<Body = unknown> {
  method: 'get' | 'post'
  /** With parameters in braces, such as `/calculators/{id}`. */
  path: string
  operationId: string
  summary: string
  request?: ZodType<Body>
  /** In place of `request`: documents a body that the handler validates itself. */
  documentedRequest?: ZodType
  /** The schema of a JSON reply, or the media type of any other. */
  reply: ZodType | string
  /** The query parameters that it reads, each with its description. Any other is refused. */
  query?: Record<string, string>
  /** Served without an API key. */
  public?: boolean
  /** Its reply's `judge` goes into the request's log line and span. */
  namesJudge?: boolean
  /** Left out of openapi.yaml and /docs, as no part of the API. */
  unlisted?: boolean
  /** Returns the JSON reply or a Response, or throws a MedjudgeError. */
  handle(call: Call<Body>): unknown
}

/** Infers the type of `body` from the `request` schema. */
export function defineRoute<Body>(route: Route<Body>): Route {
  return route
}
