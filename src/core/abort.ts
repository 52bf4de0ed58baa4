/** Work that may be called off. A signal is slow to make, so read it only to wait for something. */
export interface Abortable {
  readonly signal: AbortSignal
  /** As the signal's own, without making it. */
  throwIfAborted(): void
}

/** Rejects with the signal's reason as soon as it aborts, even if `work` takes no notice of it. */
export function untilAborted<Value>(work: Promise<Value>, signal: AbortSignal): Promise<Value> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason)
    if (signal.aborted) abort()
    else signal.addEventListener('abort', abort, { once: true })
    work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort))
  })
}
