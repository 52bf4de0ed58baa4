/** In the order that a request meets them. `read` is the upload and parsing of its body. */
export const STAGES = ['read', 'queue', 'image', 'tokenize', 'inference', 'upstream'] as const
export type Stage = (typeof STAGES)[number]

/** Its ends are as `performance.now()` gave them. */
export interface Interval {
  stage: Stage
  judge: string | undefined
  start: number
  end: number
}

/** A call to another server. */
export interface OutgoingCall {
  /** To be sent with it, so that the other server continues the trace. */
  headers: Readonly<Record<string, string>>
  /** Takes the HTTP status, or nothing if no whole reply came. */
  end(status?: number): void
}

export type CallTracer = (judge: string, url: URL) => OutgoingCall

/** Where one request's time went, for its Server-Timing header, its log line and its trace. */
export class RequestTiming {
  readonly intervals: Interval[] = []

  constructor(
    readonly requestId: string,
    private readonly traceCall?: CallTracer,
  ) {}

  /** Notes that a job spent `ms` in a stage, up to `end`. */
  record(stage: Stage, judge: string | undefined, ms: number, end = performance.now()): void {
    this.intervals.push({ stage, judge, start: end - ms, end })
  }

  startCall(judge: string, url: URL): OutgoingCall {
    const start = performance.now()
    const traced = this.traceCall?.(judge, url)
    return {
      headers: traced?.headers ?? {},
      end: (status) => {
        this.intervals.push({ stage: 'upstream', judge, start, end: performance.now() })
        traced?.end(status)
      },
    }
  }

  /** Milliseconds by stage, for the stages that were met. */
  stages(): Partial<Record<Stage, number>> {
    const { intervals } = this
    const [first] = intervals
    if (!first) return {}
    if (intervals.length === 1) return { [first.stage]: roundMs(first.end - first.start) }
    const stages: Partial<Record<Stage, number>> = {}
    for (const stage of STAGES) {
      const own = intervals.filter((interval) => interval.stage === stage)
      if (own.length > 0) stages[stage] = roundMs(coveredMs(own))
    }
    return stages
  }
}

/** Jobs overlap, and a sum of their waits would exceed the request's own time. */
export function coveredMs(intervals: readonly Interval[]): number {
  let covered = 0
  let reached = Number.NEGATIVE_INFINITY
  for (const { start, end } of intervals.toSorted((a, b) => a.start - b.start)) {
    covered += Math.max(0, end - Math.max(start, reached))
    reached = Math.max(reached, end)
  }
  return covered
}

/** To the microsecond. */
export function roundMs(ms: number): number {
  return Math.round(ms * 1000) / 1000
}

const timings = new WeakMap<AbortSignal, RequestTiming>()

/**
 * A request's signal already reaches every queue and call that works for it, so its timing rides
 * along. AsyncLocalStorage would slow every promise in the process, and lose its way in a queue.
 */
export function attachTiming(signal: AbortSignal, timing: RequestTiming | undefined): void {
  if (timing) timings.set(signal, timing)
}

/** Undefined outside a server, as when a command scores a file. */
export function timingOf(signal: AbortSignal): RequestTiming | undefined {
  return timings.get(signal)
}
