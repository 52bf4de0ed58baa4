let ending: Promise<void> | undefined

/**
 * Resolves once this turn of the event loop has done its I/O. Its callers share one promise, so they
 * go on in step: each stage runs for all of them in a row, while its code is in the CPU's caches.
 */
export function endOfTurn(): Promise<void> {
  ending ??= new Promise((resolve) => {
    setImmediate(() => {
      ending = undefined
      resolve()
    })
  })
  return ending
}
