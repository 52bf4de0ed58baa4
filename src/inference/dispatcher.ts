// Decides which worker gets which job, and when. It knows nothing of processes or of time.
import { FairQueue } from './fair-queue.js'

/** Jobs of one kind and of like size. A worker shares its time between the lanes that it holds. */
export interface Lane {
  name: string
  /** How many of its jobs a worker may hold at once. */
  depth: number
}

export interface Queued {
  lane: Lane
  /** Jobs of one request share one. */
  request: object
  /** Roughly how much work it is. */
  size: number
  /** A worker ended while holding it. It runs alone, so that it can take no other job with it. */
  suspect: boolean
}

export class Dispatcher<Seat, Job extends Queued> {
  readonly #lanes = new Map<string, { lane: Lane; queue: FairQueue<Job> }>()
  readonly #suspects = new Set<Job>()
  #held = new Map<Seat, Set<Job>>()

  /** `capacity` is the most jobs that a worker may hold, of all lanes together. */
  constructor(private readonly capacity: number) {}

  get queued(): number {
    let total = this.#suspects.size
    for (const { queue } of this.#lanes.values()) total += queue.size
    return total
  }

  get seats(): Seat[] {
    return [...this.#held.keys()]
  }

  /** Of equally loaded seats, the `favourite` gets the job. */
  addSeat(seat: Seat, favourite = false): void {
    const entry: [Seat, Set<Job>] = [seat, new Set()]
    this.#held = new Map(favourite ? [entry, ...this.#held] : [...this.#held, entry])
  }

  areIdleBeside(seat: Seat): boolean {
    for (const [other, held] of this.#held) if (other !== seat && held.size > 0) return false
    return true
  }

  removeSeat(seat: Seat): boolean {
    return this.#held.delete(seat)
  }

  push(job: Job): void {
    if (job.suspect) return void this.#suspects.add(job)
    const entry = this.#lanes.get(job.lane.name) ?? { lane: job.lane, queue: new FairQueue<Job>() }
    this.#lanes.set(job.lane.name, entry)
    entry.queue.push(job.request, job)
  }

  withdraw(job: Job): void {
    this.#suspects.delete(job)
    this.#lanes.get(job.lane.name)?.queue.delete(job.request, job)
  }

  finish(seat: Seat, job: Job): void {
    this.#held.get(seat)?.delete(job)
  }

  /** Empties the queue. */
  drain(): Job[] {
    const jobs = [...this.#suspects]
    this.#suspects.clear()
    for (const { queue } of this.#lanes.values()) {
      for (let job = queue.shift(); job; job = queue.shift()) jobs.push(job)
    }
    return jobs
  }

  /** The next job to start, and the least loaded worker that has room for it. */
  assign(): [Seat, Job] | undefined {
    if (this.queued === 0) return undefined
    const open = [...this.#held]
      .filter(([, held]) => held.size < this.capacity && !count(held, (job) => job.suspect))
      .map(([seat, held]) => ({ seat, held, load: loadOf(held) }))
      .sort((a, b) => a.load - b.load)
    const [suspect] = this.#suspects
    // One worker takes nothing new until it is empty, and can then take the suspect.
    const reserved = suspect && open.shift()
    if (suspect && reserved?.held.size === 0) {
      this.#suspects.delete(suspect)
      reserved.held.add(suspect)
      return [reserved.seat, suspect]
    }
    for (const { seat, held } of open) {
      const job = this.#shiftFor(held)
      if (!job) continue
      held.add(job)
      return [seat, job]
    }
    return undefined
  }

  #shiftFor(held: Set<Job>): Job | undefined {
    for (const [name, entry] of this.#lanes) {
      if (entry.queue.size === 0) continue
      if (count(held, (job) => job.lane.name === name) >= entry.lane.depth) continue
      // To the back, so that lanes take turns.
      this.#lanes.delete(name)
      this.#lanes.set(name, entry)
      return entry.queue.shift()
    }
    return undefined
  }
}

function count<Job>(jobs: Set<Job>, matches: (job: Job) => boolean): number {
  let total = 0
  for (const job of jobs) if (matches(job)) total += 1
  return total
}

function loadOf(jobs: Set<Queued>): number {
  let total = 0
  for (const { size } of jobs) total += size + 1
  return total
}
