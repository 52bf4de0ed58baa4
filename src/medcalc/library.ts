import { createHash } from 'node:crypto'
import { setImmediate } from 'node:timers/promises'
import { MedjudgeError } from '../core/errors.js'
import { fieldError, shortName } from '../core/parse.js'
import type { Calculator } from './calculator.js'
import { withUnixLines } from './from-yaml.js'

export interface LibraryEntry {
  id: string
  /** Where it came from, for errors. */
  origin: string
  /** The text that defines it, for the fingerprint. */
  content: string
  /** Called at most once, when the calculator is first wanted. */
  build(): Calculator
}

const MAX_SUGGESTIONS = 5

export class CalculatorLibrary {
  /** Changes whenever a definition does. */
  readonly fingerprint: string
  /** In alphabetical order. */
  readonly ids: readonly string[]
  private readonly entries = new Map<string, LibraryEntry>()
  private readonly built = new Map<string, Calculator>()

  /** `shared` is any further text that the calculators depend on. */
  constructor(entries: LibraryEntry[], shared = '') {
    for (const entry of entries) {
      const earlier = this.entries.get(entry.id)
      if (earlier) {
        const cause = `the id ${entry.id} is already taken by ${earlier.origin}`
        throw new MedjudgeError('invalid_config', `${entry.origin}: ${cause}`)
      }
      this.entries.set(entry.id, entry)
    }
    this.ids = [...this.entries.keys()].sort()
    const hash = createHash('sha256').update(withUnixLines(shared))
    for (const id of this.ids) {
      hash.update(`\0${id}\0${withUnixLines(this.entries.get(id)?.content ?? '')}`)
    }
    this.fingerprint = hash.digest('hex').slice(0, 16)
  }

  has(id: string): boolean {
    return this.entries.has(id)
  }

  /** Throws `not_found`; `field` says where the request named the id. */
  get(id: string, field?: string): Calculator {
    const entry = this.entries.get(id)
    if (!entry) throw new MedjudgeError('not_found', this.describeUnknown(id), { field })
    const calculator = this.built.get(id) ?? entry.build()
    this.built.set(id, calculator)
    return calculator
  }

  /** Builds them all, a file at a time, so that a first listing holds up no other request. */
  async warm(): Promise<void> {
    for (const id of this.ids) {
      if (this.built.has(id)) continue
      this.get(id)
      await setImmediate()
    }
  }

  list(specialty?: string): Calculator[] {
    const all = this.ids.map((id) => this.get(id))
    if (!specialty) return all
    const found = all.filter((each) => each.specialty.toLowerCase() === specialty.toLowerCase())
    if (found.length > 0) return found
    const known = [...new Set(all.map((each) => each.specialty))].sort().join(', ')
    throw fieldError('invalid_request', 'specialty', `must be one of ${known}`)
  }

  private describeUnknown(id: string): string {
    const words =
      shortName(id)
        .toLowerCase()
        .match(/[a-z0-9]{3,}/g) ?? []
    const overlap = (known: string) => words.filter((word) => known.includes(word)).length
    const near = this.ids
      .filter((known) => overlap(known) > 0)
      .sort((left, right) => overlap(right) - overlap(left))
      .slice(0, MAX_SUGGESTIONS)
    const hint = near.length > 0 ? `; similar ids: ${near.join(', ')}` : ''
    return `no calculator has the id ${shortName(id)}${hint}`
  }
}
