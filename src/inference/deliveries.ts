const HOLD_MS = 40
/** So that holding a result adds at most a tenth to its wait. */
const LEAST_WAIT_MS = 10 * HOLD_MS

/**
 * Hands a backlog's results over several at a time. A model's run empties the CPU's caches, so
 * replies that are written in a row cost less than those written between runs.
 */
export class Deliveries {
  #next: Promise<void> | undefined

  /** `backlog` counts the jobs that no worker holds yet. Without any, a core might idle meanwhile. */
  deliver(handOver: () => void, waitedMs: number, backlog: number): void {
    if (backlog === 0 || waitedMs < LEAST_WAIT_MS) {
      handOver()
      return
    }
    this.#next ??= new Promise((resolve) => setTimeout(resolve, HOLD_MS)).then(() => {
      this.#next = undefined
    })
    void this.#next.then(handOver)
  }
}
