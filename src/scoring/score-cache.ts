import { LRUCache } from 'lru-cache'
import { untilAborted } from '../core/abort.js'

/** How a score was come by. */
export type CacheOutcome = 'hit' | 'shared' | 'miss'

interface Lookup<Value = unknown> {
  signal: AbortSignal
  compute(): Promise<Value>
  report(outcome: CacheOutcome): void
}

const ENTRY_OVERHEAD_BYTES = 200

/** Remembers scores and verdicts, never failures, and lets equal work in flight be done once. */
export class ScoreCache {
  // As JSON, which has a known size and gives each caller a copy of its own.
  private readonly stored: LRUCache<string, string> | undefined
  private readonly inFlight = new Map<string, { json: Promise<string>; signal: AbortSignal }>()

  constructor(maxBytes: number) {
    if (maxBytes === 0) return
    this.stored = new LRUCache({
      maxSize: maxBytes,
      sizeCalculation: (json, key) => 2 * (json.length + key.length) + ENTRY_OVERHEAD_BYTES,
    })
  }

  async fetch<Value>(key: string, lookup: Lookup<Value>): Promise<Value> {
    return JSON.parse(await this.fetchJson(key, lookup))
  }

  private async fetchJson(key: string, lookup: Lookup): Promise<string> {
    const stored = this.stored?.get(key)
    if (stored !== undefined) {
      lookup.report('hit')
      return stored
    }
    lookup.signal.throwIfAborted()
    const leader = this.inFlight.get(key)
    if (!leader || leader.signal.aborted) return this.lead(key, lookup)
    try {
      const json = await untilAborted(leader.json, leader.signal)
      lookup.report('shared')
      return json
    } catch (error) {
      // The request that began the work has ended, which is no failure of this one.
      if (leader.signal.aborted) return this.fetchJson(key, lookup)
      throw error
    }
  }

  private async lead(key: string, { signal, compute, report }: Lookup): Promise<string> {
    report('miss')
    const flight = { json: compute().then((score) => JSON.stringify(score)), signal }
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
