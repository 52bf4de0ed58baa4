import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Dispatcher, type Queued } from '../../src/inference/dispatcher.js'
import { FairQueue } from '../../src/inference/fair-queue.js'
import { laneOf } from '../../src/inference/lanes.js'

const SEEDED = { seed: 11, numRuns: 200 }
const requests = Array.from({ length: 4 }, () => ({}))

const event = fc.record({
  kind: fc.constantFrom('push', 'push', 'push', 'finish', 'finish', 'withdraw', 'die'),
  pick: fc.nat(1000),
  size: fc.constantFrom(10, 500, 2000, 9000),
})

test('through any arrivals, departures and deaths, each job ends once and no worker idles', () => {
  const events = fc.array(event, { maxLength: 80, size: 'max' })
  const property = fc.property(
    events,
    fc.integer({ min: 1, max: 3 }),
    fc.constantFrom(1, 99),
    (script, workers, capacity) => {
      const dispatcher = new Dispatcher<Set<Queued>, Queued>(capacity)
      for (let count = 0; count < workers; count++) dispatcher.addSeat(new Set())
      const waiting = new Set<Queued>()
      const ended: Queued[] = []
      let pushed = 0
      const push = (job: Queued) => {
        waiting.add(job)
        dispatcher.push(job)
      }
      const apply = ({ kind, pick, size }) => {
        const seat = dispatcher.seats[pick % workers]
        const [held, queued] = [[...seat][pick % seat.size], [...waiting][pick % waiting.size]]
        if (kind === 'push') {
          pushed += 1
          push({
            lane: laneOf('read', size, 'cpu'),
            request: requests[pick % 4],
            size,
            suspect: false,
          })
        } else if (kind === 'finish' && held) {
          seat.delete(held)
          dispatcher.finish(seat, held)
          ended.push(held)
        } else if (kind === 'withdraw' && queued) {
          waiting.delete(queued)
          dispatcher.withdraw(queued)
          ended.push(queued)
        } else if (kind === 'die') {
          dispatcher.removeSeat(seat)
          dispatcher.addSeat(new Set())
          for (const job of seat)
            job.suspect ? ended.push(job) : push(Object.assign(job, { suspect: true }))
        }
        for (let next = dispatcher.assign(); next; next = dispatcher.assign()) {
          if (!waiting.delete(next[1])) throw new Error('a job was started that was not waiting')
          next[0].add(next[1])
        }
        const faults = dispatcher.seats.flatMap((jobs) =>
          faultsOf([...jobs], capacity, waiting.size),
        )
        if (dispatcher.queued !== waiting.size) faults.push('the count is wrong')
        if (faults.length > 0) throw new Error(faults.join())
      }
      for (const each of script) apply(each)
      for (let pick = 0; pick < workers * pushed; pick++) apply({ kind: 'finish', pick, size: 0 })
      expect([ended.length, new Set(ended).size]).toEqual([pushed, pushed])
    },
  )
  fc.assert(property, SEEDED)
})

function faultsOf(held: Queued[], capacity: number, waiting: number): string[] {
  const inLane = ({ lane }: Queued) => held.filter((job) => job.lane.name === lane.name).length
  const faults = {
    'a worker idles': held.length === 0 && waiting > 0,
    'a worker is over capacity': held.length > capacity,
    'a lane is too deep': held.some((job) => inLane(job) > job.lane.depth),
    'a suspect has company': held.length > 1 && held.some(({ suspect }) => suspect),
  }
  return Object.keys(faults).filter((fault) => faults[fault])
}

test("the oldest request gets half the turns, none waits two rounds, and each one's order holds", () => {
  const sizes = fc.array(fc.integer({ min: 1, max: 30 }), { minLength: 1, maxLength: 6 })
  const property = fc.property(sizes, (counts) => {
    const queue = new FairQueue<string>()
    const all = counts.map((length, at) => Array.from({ length }, (_, item) => `${at} ${item}`))
    for (const items of all) for (const item of items) queue.push(items, item)
    const order = Array.from({ length: queue.size }, () => queue.shift())
    expect(order.indexOf(all[0].at(-1))).toBeLessThan(2 * counts[0])
    for (const items of all) {
      const places = items.map((item) => order.indexOf(item))
      const waits = places.map((place, at) => place - (places[at - 1] ?? -1))
      expect(Math.min(...waits)).toBeGreaterThan(0)
      expect(Math.max(...waits)).toBeLessThanOrEqual(2 * counts.length)
    }
  })
  fc.assert(property, SEEDED)
})
