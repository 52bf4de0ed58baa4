import type { MedjudgeError } from '../core/errors.js'
import { type Logger, traceOf } from '../core/logger.js'

/** Enough to follow a person's requests. A trainer's thousands would bury the failures. */
export const LOG_REQUESTS_PER_SECOND = 10

/** It has the route's pattern and never the path, which is the caller's text. */
export interface RequestLine {
  request_id: string
  trace_id: string | undefined
  method: string
  route: string
  status: number
  judge: string | undefined
  duration_ms: number
  stages_ms: object
}

/** Writes a line for every failure, and for as many successes as the allowance has room for. */
export class RequestLog {
  private secondEndsAt = 0
  private allowance = 0
  private skipped = 0

  constructor(
    private readonly logger: Logger,
    private readonly perSecond = LOG_REQUESTS_PER_SECOND,
  ) {}

  failure(line: RequestLine, { code, message, cause }: MedjudgeError): void {
    const trace = code === 'internal' ? traceOf(cause) : {}
    // Trainers do not print error bodies, so this line is often all that their users see.
    const level = line.status === 500 ? 'error' : line.route === 'unknown' ? 'debug' : 'warn'
    this.logger[level]({ ...line, code, ...trace }, message)
  }

  /** Probes, scrapes and pages are `routine`, and appear only at the level debug. */
  success(line: RequestLine, routine: boolean, now: number): void {
    if (routine || !this.hasRoom(now)) {
      if (!routine) this.skipped += 1
      this.logger.debug(line, 'answered')
      return
    }
    const isSkipping = this.skipped > 0 && !this.logger.isLevelEnabled('debug')
    this.logger.info(isSkipping ? { ...line, skipped: this.skipped } : line, 'answered')
    this.skipped = 0
  }

  private hasRoom(now: number): boolean {
    if (now >= this.secondEndsAt) {
      this.secondEndsAt = now + 1000
      this.allowance = this.perSecond
    }
    this.allowance -= 1
    return this.allowance >= 0
  }
}
