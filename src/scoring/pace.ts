const SLICE_MS = 10

const waiting: (() => void)[] = []
let spentMs = 0
let turnEnding = false

/**
 * Runs `task` now, or in a later turn of the event loop once this one has had its share. Exact
 * judges run on the serving thread, and thousands in a row would otherwise stall health checks.
 */
export function paced<Value>(task: () => Value | Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    const run = () => {
      const start = performance.now()
      try {
        resolve(task())
      } catch (error) {
        reject(error)
      }
      spentMs += performance.now() - start
    }
    if (spentMs < SLICE_MS) run()
    else waiting.push(run)
    scheduleEndOfTurn()
  })
}

function scheduleEndOfTurn(): void {
  if (turnEnding) return
  turnEnding = true
  setImmediate(() => {
    spentMs = 0
    let done = 0
    while (done < waiting.length && spentMs < SLICE_MS) waiting[done++]?.()
    waiting.splice(0, done)
    // New arrivals get a slice of their own, so a small request passes a large one.
    spentMs = 0
    turnEnding = false
    if (waiting.length > 0) scheduleEndOfTurn()
  })
}
