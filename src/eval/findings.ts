import { appendFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { type ImageFile, type Item, referencesOf } from './item.js'
import type { EvalOptions } from './options.js'
import type { Listing, Miss } from './report/report.js'

export type PicturedMiss = Miss & { images: ImageFile[] }

const MAX_SHOWN_CHARACTERS = 3000
const MAX_LISTED = 100

/** Each is also the name of a file in the output folder. */
const LISTINGS = {
  contradicted: 'Labels that a calculator contradicts',
  unchecked: 'Labels that could not be recomputed',
  regraded: 'Answers graded otherwise than in the file',
}

type Found = Pick<Miss, 'subject' | 'probe' | 'kind' | 'severity' | 'responses'>

/** Keeps the worst few of each subject, or of each subject and probe. */
export class WorstMisses {
  private readonly worst = new Map<string, PicturedMiss[]>()

  constructor(private readonly wanted: number) {}

  add(item: Item, found: Found): void {
    const { wanted } = this
    const kept = this.of(found.subject, found.probe)
    if (kept.length === wanted && found.severity <= (kept.at(-1)?.severity ?? 1)) return
    const reference = shorten(referencesOf(item).join(' | '))
    kept.push({
      ...found,
      id: item.id,
      place: item.place,
      question: shorten(item.question),
      ...(reference && { reference }),
      responses: found.responses.map((response) => ({ ...response, text: shorten(response.text) })),
      images: item.images,
    })
    const key = `${found.subject}\n${found.probe}`
    this.worst.set(key, kept.sort((a, b) => b.severity - a.severity).slice(0, wanted))
  }

  of(subject: string, probe?: string): PicturedMiss[] {
    return this.worst.get(`${subject}\n${probe}`) ?? []
  }
}

/** The single rows that a report shows: each subject's worst misses, and listings. */
export class Findings {
  private readonly worst: WorstMisses
  private readonly lists = new Map<string, Listing>()

  constructor(private readonly options: Pick<EvalOptions, 'misses' | 'out'>) {
    this.worst = new WorstMisses(options.misses)
    // An earlier run's rows would pass for this one's.
    for (const name of Object.keys(LISTINGS)) rmSync(this.pathOf(name), { force: true })
  }

  miss(item: Item, found: Found): void {
    this.worst.add(item, found)
  }

  list(name: keyof typeof LISTINGS, row: Record<string, string>): void {
    const title = LISTINGS[name]
    const listing = this.lists.get(name) ?? {
      name,
      title,
      total: 0,
      columns: Object.keys(row),
      rows: [],
    }
    this.lists.set(name, listing)
    appendFileSync(this.pathOf(name), `${JSON.stringify({ version: 1, ...row })}\n`)
    listing.total += 1
    if (listing.rows.length < MAX_LISTED) listing.rows.push(Object.values(row))
  }

  missesOf(subject: string): PicturedMiss[] {
    return this.worst.of(subject)
  }

  listings(): Listing[] {
    return [...this.lists.values()]
  }

  private pathOf(name: string): string {
    return join(this.options.out, `${name}.jsonl`)
  }
}

/** Keeps both ends, since a long response gives its answer last. */
export function shorten(text: string, most = MAX_SHOWN_CHARACTERS): string {
  if (text.length <= most) return text
  const half = most / 2
  return `${text.slice(0, half)} [… ${text.length - most} characters …] ${text.slice(-half)}`
}
