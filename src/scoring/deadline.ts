import { setMaxListeners } from 'node:events'
import { MedjudgeError } from '../core/errors.js'

export interface Patience {
  /** Aborts when the caller no longer wants the answer. */
  signal?: AbortSignal | undefined
  /** When the request began to arrive, as `performance.now()` gave it. By default, now. */
  receivedAt?: number | undefined
}

interface Deadline {
  signal: AbortSignal
  stop(): void
}

/** A signal that aborts with a MedjudgeError at the deadline, or when the caller's own does. */
export function startDeadline(seconds: number, { signal: caller, receivedAt }: Patience): Deadline {
  const controller = new AbortController()
  // Each of a request's responses may listen.
  setMaxListeners(0, controller.signal)
  const elapsedMs = receivedAt === undefined ? 0 : performance.now() - receivedAt
  const expire = () => {
    const message = `not judged within ${seconds} s (the setting deadline_seconds)`
    controller.abort(new MedjudgeError('deadline_exceeded', message))
  }
  const cancel = () => controller.abort(new MedjudgeError('cancelled', 'the caller went away'))
  const timer = setTimeout(expire, Math.max(0, seconds * 1000 - elapsedMs))
  if (caller?.aborted) cancel()
  caller?.addEventListener('abort', cancel)
  return {
    signal: controller.signal,
    stop() {
      clearTimeout(timer)
      caller?.removeEventListener('abort', cancel)
    },
  }
}
