// The twin of training/medjudge_training/tokens.py. A bundle's probes hold the two together.
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { Tokenizer as Pieces } from '@huggingface/tokenizers'
import { LRUCache } from 'lru-cache'
import type { Bundle } from './bundle.js'

/** A word, or 64 characters of one: the unigram search is slow on an endless word. */
const WORD = /\S{1,64}/gu
const CACHED_WORDS = 50_000

export interface Word {
  text: string
  tokens: number[]
}

export const tokensOf = (words: Word[]): number[] => words.flatMap(({ tokens }) => tokens)

export class Tokenizer {
  readonly #pieces: Pieces
  readonly #cache = new LRUCache<string, number[]>({ max: CACHED_WORDS })

  private constructor(pieces: Pieces) {
    this.#pieces = pieces
  }

  static async load({ folder, manifest }: Bundle): Promise<Tokenizer> {
    const definition = JSON.parse(await readFile(join(folder, manifest.text.tokenizer), 'utf8'))
    return new Tokenizer(new Pieces(definition, {}))
  }

  /** Stops soon after `limit` tokens, so a result longer than `limit` means that there are more. */
  words(text: string, limit: number): Word[] {
    return this.#encodeUntil(split(text), limit)
  }

  first(text: string, limit: number): number[] {
    return tokensOf(this.words(text, limit))
  }

  /** Like `first`, from the end of the text. */
  last(text: string, limit: number): number[] {
    return tokensOf(this.#encodeUntil(split(text).reverse(), limit).reverse())
  }

  #encodeUntil(all: string[], limit: number): Word[] {
    const encoded: Word[] = []
    let length = 0
    for (const word of all) {
      if (length > limit) break
      const tokens =
        this.#cache.get(word) ?? this.#pieces.encode(word, { add_special_tokens: false }).ids
      // A copy, since a substring would keep its whole text alive in the cache.
      if (!this.#cache.has(word)) this.#cache.set([...word].join(''), tokens)
      encoded.push({ text: word, tokens })
      length += tokens.length
    }
    return encoded
  }
}

/** The control tokens are upper case, so no lower-cased text can spell one. */
function split(text: string): string[] {
  const folded = text.normalize('NFKC').toLowerCase()
  return (
    folded
      .replace(/\p{Cf}/gu, '')
      .replace(/\p{Cc}/gu, ' ')
      .match(WORD) ?? []
  )
}
