import { expect, it } from 'vitest'
import { Outstanding } from '../../src/scoring/outstanding.js'

it('sums bursts that ended between two readings, and work that has yet to end', () => {
  let ms = 0
  const sums: Record<string, number> = {}
  const outstanding = new Outstanding(
    (judge, amount) => {
      sums[judge] = (sums[judge] ?? 0) + amount
    },
    () => ms,
  )
  outstanding.change('burst', 100)
  outstanding.change('stuck', 3)
  ms = 2000
  outstanding.change('burst', -60)
  ms = 3000
  outstanding.change('burst', -40)
  ms = 10_000
  outstanding.settle()
  outstanding.settle()
  expect(sums).toEqual({ burst: 240, stuck: 30 })
})
