import { setMaxListeners } from 'node:events'
import type { Abortable } from '../core/abort.js'
import { MedjudgeError } from '../core/errors.js'
import { attachTiming, type RequestTiming } from '../core/timing.js'
import { endOfTurn } from '../core/turn.js'

export interface Patience {
  /** Aborts when the caller no longer wants the answer. */
  signal?: AbortSignal | undefined
  /** When the request began to arrive, as `performance.now()` gave it. By default, now. */
  receivedAt?: number | undefined
  /** Collects where the request's time goes. */
  timing?: RequestTiming | undefined
}

/**
 * Aborts with a MedjudgeError when its time is up, or when the caller's signal does. A timer, a
 * listener and a signal cost as much as an exact judgement, so only a request that waits gets them.
 */
export class Deadline implements Abortable {
  private readonly endsAt: number
  private readonly waiting: ((reason: MedjudgeError) => void)[] = []
  private controller: AbortController | undefined
  private abortedBy: MedjudgeError | undefined
  private unwatch: (() => void) | undefined
  private isStopped = false

  constructor(
    private readonly seconds: number,
    private readonly patience: Patience,
  ) {
    this.endsAt = (patience.receivedAt ?? performance.now()) + seconds * 1000
    void endOfTurn().then(() => this.watch())
  }

  /** Undefined until it aborts. */
  get reason(): MedjudgeError | undefined {
    if (!this.isStopped && this.patience.signal?.aborted) this.cancel()
    return this.abortedBy
  }

  get signal(): AbortSignal {
    if (this.controller) return this.controller.signal
    this.watch()
    this.controller = new AbortController()
    const { signal } = this.controller
    // Each of a request's responses may listen.
    setMaxListeners(0, signal)
    attachTiming(signal, this.patience.timing)
    if (this.abortedBy) this.controller.abort(this.abortedBy)
    return signal
  }

  get requestId(): string | undefined {
    return this.patience.timing?.requestId
  }

  throwIfAborted(): void {
    const { reason } = this
    if (reason) throw reason
  }

  /** Rejects as soon as it aborts, even if `work` takes no notice of that. */
  race<Value>(work: Promise<Value>): Promise<Value> {
    return new Promise((resolve, reject) => {
      if (this.abortedBy) reject(this.abortedBy)
      else this.waiting.push(reject)
      work.then(resolve, reject)
    })
  }

  /** After this it never aborts. */
  stop(): void {
    this.isStopped = true
    this.unwatch?.()
  }

  private watch(): void {
    if (this.isStopped || this.unwatch || this.reason) return
    const { signal: caller } = this.patience
    const timer = setTimeout(() => this.expire(), Math.max(0, this.endsAt - performance.now()))
    const cancel = () => this.cancel()
    caller?.addEventListener('abort', cancel)
    this.unwatch = () => {
      clearTimeout(timer)
      caller?.removeEventListener('abort', cancel)
    }
  }

  private expire(): void {
    const message = `not judged within ${this.seconds} s (the setting deadline_seconds)`
    this.abort(new MedjudgeError('deadline_exceeded', message))
  }

  private cancel(): void {
    this.abort(new MedjudgeError('cancelled', 'the caller went away'))
  }

  private abort(reason: MedjudgeError): void {
    this.stop()
    this.abortedBy = reason
    this.controller?.abort(reason)
    for (const reject of this.waiting) reject(reason)
  }
}
