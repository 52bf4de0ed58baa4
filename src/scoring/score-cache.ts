import { LRUCache } from 'lru-cache'
import { type Abortable, untilAborted } from '../core/abort.js'

/** How a score was come by. */
export type CacheOutcome = 'hit' | 'shared' | 'miss'

interface Lookup<Value = unknown> {
  request: Abortable
  compute(): Promise<Value>
  report(outcome: CacheOutcome): void
}

const ENTRY_OVERHEAD_BYTES = 200

/** Remembers scores and verdicts, never failures, and lets equal work in flight be done once. */
export class ScoreCache {
  // As JSON, which has a known size and gives each caller a copy of its own.
  private readonly stored: LRUCache<string, string> | undefined
  private readonly inFlight = new Map<string, { json: Promise<string>; request: Abortable }>()

  constructor(maxBytes: number) {
    if (maxBytes === 0) return
    this.stored = new LRUCache({
      maxSize: maxBytes,
      sizeCalculation: (json, key) => 2 * (json.length + key.length) + ENTRY_OVERHEAD_BYTES,
    })
  }

  async fetch<Value>(key: string, lookup: Lookup<Value>): Promise<Value> {
    const stored = this.stored?.get(key)
    if (stored !== undefined) {
      lookup.report('hit')
      return JSON.parse(stored)
    }
    lookup.request.throwIfAborted()
    const leader = this.inFlight.get(key)
    if (!leader || leader.request.signal.aborted) return JSON.parse(await this.lead(key, lookup))
    const { signal } = leader.request
    try {
      const json = await untilAborted(leader.json, signal)
      lookup.report('shared')
      return JSON.parse(json)
    } catch (error) {
      // The request that began the work has ended, which is no failure of this one.
      if (signal.aborted) return this.fetch(key, lookup)
      throw error
    }
  }

  private async lead(key: string, { request, compute, report }: Lookup): Promise<string> {
    report('miss')
    const flight = { json: compute().then((score) => JSON.stringify(score)), request }
    this.inFlight.set(key, flight)
    try {
      const json = await flight.json
      this.stored?.set(key, json)
      return json
    } finally {
      if (this.inFlight.get(key) === flight) this.inFlight.delete(key)
    }
  }
}
