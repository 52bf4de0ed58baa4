import { fieldError } from '../core/parse.js'
import { Random } from '../medcalc/cases/random.js'
import type { Item } from './item.js'
import type { Source } from './source.js'
import type { Spool } from './tables/spool.js'

/** Reads the cases that a run is to judge. `onRead` also sees those that a sample leaves out. */
export async function takeItems(
  given: AsyncIterable<Item>,
  source: Source,
  onRead: (item: Item, count: number) => void,
): Promise<Spool<Item>> {
  const { limit, sample, path } = source.options
  const items = source.spool<Item>()
  for await (const item of given) {
    items.push(item)
    onRead(item, items.length)
    if (items.length === limit) break
  }
  source.checkColumns()
  if (items.length === 0) {
    const cause = `no case to judge; ${source.problems.first[0]?.message}`
    throw fieldError('invalid_request', path, cause)
  }
  if (items.length === limit) source.notes.push(`Only ${limit} cases were taken.`)
  if (sample === undefined || sample >= items.length) return items
  source.notes.push(`A sample of ${sample} of the ${items.length} cases was taken.`)
  return sampleOf(items, sample, source)
}

/** The cases with the lowest draws, so a larger sample holds a smaller one and resumes from it. */
export async function sampleOf(items: Spool<Item>, size: number, source: Source) {
  if (size >= items.length) return items
  const draws = new Float64Array(items.length)
  let at = 0
  for await (const { id, question } of items) {
    draws[at++] = new Random('sample', source.options.seed, id, question).next()
  }
  const highest = draws.toSorted()[size - 1] as number
  const taken = source.spool<Item>()
  at = 0
  for await (const item of items) {
    if ((draws[at++] as number) <= highest && taken.length < size) taken.push(item)
  }
  return taken
}
