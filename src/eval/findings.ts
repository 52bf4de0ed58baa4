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

/** The single rows that a report shows: each subject's worst misses, and listings. */
export class Findings {
  private readonly worst = new Map<string, PicturedMiss[]>()
  private readonly lists = new Map<string, Listing>()

  constructor(private readonly options: Pick<EvalOptions, 'misses' | 'out'>) {
    // An earlier run's rows would pass for this one's.
    for (const name of Object.keys(LISTINGS)) rmSync(this.pathOf(name), { force: true })
  }

  miss(item: Item, found: Pick<Miss, 'subject' | 'severity' | 'responses'>): void {
    const { misses: wanted } = this.options
    const kept = this.worst.get(found.subject) ?? []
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
    this.worst.set(found.subject, kept.sort((a, b) => b.severity - a.severity).slice(0, wanted))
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
    return this.worst.get(subject) ?? []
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
