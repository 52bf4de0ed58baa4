import type { Abortable } from '../core/abort.js'
import type { JudgeContext } from '../judges/judge.js'

/** Leaves the request's signal unmade until a judge reads it. */
export class LazyContext implements JudgeContext {
  constructor(
    private readonly request: Abortable,
    readonly explain: boolean,
  ) {}

  get signal(): AbortSignal {
    return this.request.signal
  }

  throwIfAborted(): void {
    this.request.throwIfAborted()
  }
}
