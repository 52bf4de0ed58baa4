import { fieldError } from '../core/parse.js'
import { Random } from '../medcalc/cases/random.js'
import type { ImageFile, Item } from './item.js'

export const AS_GIVEN = 'as-given'
export const CHANGES = ['no-reference', 'shuffled-images', 'no-images'] as const
export type Change = (typeof CHANGES)[number]

const MAX_POOL = 4096

/** `no-reference+shuffled-images` is two changes. */
export function changesOf(condition: string): Change[] {
  if (condition === AS_GIVEN) return []
  return condition.split('+').map((name) => {
    const change = CHANGES.find((each) => each === name)
    if (change) return change
    const cause = `${name} is unknown; use ${AS_GIVEN}, or any of ${CHANGES.join(', ')} joined by +`
    throw fieldError('invalid_request', '--conditions', cause)
  })
}

/** Takes things away from cases, to show what a judge's figures rest on. */
export class Ablation {
  private readonly pool: ImageFile[] = []
  private readonly pooled = new Set<string>()
  private offered = 0
  private hasReferences = false

  constructor(private readonly seed: number) {}

  /** Keeps a uniform sample of the images, for `shuffled-images` to draw from. */
  observe({ images, fields }: Item): void {
    this.hasReferences ||= fields.reference !== undefined
    for (const image of images) {
      if (this.pooled.has(image.hash)) continue
      this.offered += 1
      const draw = new Random(this.seed, this.offered).integer(0, this.offered - 1)
      const slot = this.pool.length < MAX_POOL ? this.pool.length : draw
      if (slot >= MAX_POOL) continue
      this.pooled.delete(this.pool[slot]?.hash ?? '')
      this.pooled.add(image.hash)
      this.pool[slot] = image
    }
  }

  /** A change that changes nothing would pass for a finding. */
  check(changes: readonly Change[]): void {
    const needs = {
      'no-reference': this.hasReferences ? '' : 'references',
      'no-images': this.pool.length > 0 ? '' : 'images',
      'shuffled-images': this.pool.length > 1 ? '' : 'two different images',
    }
    const idle = changes.find((change) => needs[change])
    if (idle) throw fieldError('invalid_request', '--conditions', `${idle} needs ${needs[idle]}`)
  }

  apply(item: Item, changes: readonly Change[]): Item {
    let { fields, images } = item
    if (changes.includes('no-reference')) {
      fields = { ...fields, reference: undefined, calculator: undefined }
    }
    if (changes.includes('shuffled-images')) images = this.otherImages(item)
    if (changes.includes('no-images')) images = []
    return { ...item, fields, images }
  }

  private otherImages({ images, id }: Item): ImageFile[] {
    const own = new Set(images.map(({ hash }) => hash))
    const others = this.pool.filter(({ hash }) => !own.has(hash))
    const random = new Random(this.seed, id)
    return others.length > 0 ? images.map(() => random.pick(others)) : []
  }
}
