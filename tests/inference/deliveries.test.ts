import { afterAll, expect, test, vi } from 'vitest'
import { Deliveries } from '../../src/inference/deliveries.js'

vi.useFakeTimers()
afterAll(() => vi.useRealTimers())

test('only results that queued long, with more behind them, are held, and then go together', async () => {
  const deliveries = new Deliveries()
  const handed: string[] = []
  const deliver = (name: string, waitedMs: number, backlog: number) =>
    deliveries.deliver(() => handed.push(name), waitedMs, backlog)
  deliver('first', 1000, 5)
  deliver('quick', 20, 5)
  deliver('last of a burst', 1000, 0)
  await vi.advanceTimersByTimeAsync(30)
  deliver('second', 1000, 5)
  expect(handed).toEqual(['quick', 'last of a burst'])
  await vi.advanceTimersByTimeAsync(10)
  deliver('third', 1000, 5)
  expect(handed.slice(2)).toEqual(['first', 'second'])
  await vi.advanceTimersByTimeAsync(40)
  expect(handed.slice(4)).toEqual(['third'])
})
