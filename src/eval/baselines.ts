import { type Item, referencesOf } from './item.js'

const WORD = /\p{Script=Han}|[\p{L}\p{N}]+/gu

/** The best that any judge could do. */
export const ORACLE = 'oracle'

/** Rules that a judge must beat to be worth running. Each scores an item's responses. */
export const BASELINES = {
  chance: (item: Item) => item.responses.map(() => 0),
  longer: (item: Item) => item.responses.map(({ text }) => text.trim().length),
  'word overlap': (item: Item) => {
    const references = referencesOf(item)
    return overlaps(item, references.length > 0 ? references : [item.question])
  },
  'question overlap': (item: Item) => overlaps(item, [item.question]),
} satisfies Record<string, (item: Item) => number[]>

export type Baseline = keyof typeof BASELINES

function overlaps({ responses }: Item, targets: string[]): number[] {
  const wanted = targets.map(wordsOf)
  return responses.map(({ text }) => {
    const words = wordsOf(text)
    return Math.max(...wanted.map((target) => wordF1(words, target)))
  })
}

function wordsOf(text: string): Set<string> {
  return new Set(text.toLowerCase().match(WORD))
}

function wordF1(first: Set<string>, second: Set<string>): number {
  const shared = [...first].filter((word) => second.has(word)).length
  return shared === 0 ? 0 : (2 * shared) / (first.size + second.size)
}
