import { expect, it } from 'vitest'
import { paced } from '../../src/scoring/pace.js'

it('lets the event loop turn between slow tasks, and keeps their order', async () => {
  const order: (number | 'turn')[] = []
  setImmediate(() => order.push('turn'))
  const slow = (task: number) => {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 15)
    order.push(task)
  }
  await Promise.all([1, 2, 3].map((task) => paced(() => slow(task))))
  expect(order).toEqual([1, 'turn', 2, 3])
})
