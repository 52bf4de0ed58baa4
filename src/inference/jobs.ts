// What passes between the service and a worker that hosts a bundle.
import type { Bundle, Heads } from './bundle.js'
import type { Encoded } from './image-cache.js'
import type { CutField } from './layout.js'

export const BUNDLE_WORKER = new URL('./worker-main.js', import.meta.url)
export const MAX_RESPONSE_TOKENS = 16_000

export interface EmbedJob {
  kind: 'embed'
  bytes: Uint8Array
  maxPixels: number
}

export interface ReadJob {
  kind: 'read'
  question: string
  /** At least one; "" stands for no reference. */
  references: string[]
  answer: string
  visible: string
  image: Float32Array | undefined
}

export interface TextReading {
  /** The heads of each window. */
  whole: Heads[]
  /** The same without asides and repeats, where there are any, and the share of tokens left. */
  core?: { windows: Heads[]; share: number }
}

export type Reading =
  | { unread: 'empty' | 'too_long' }
  | {
      /** One for each reference. */
      answers: TextReading[]
      /** The windows of the visible text, where that is more than the answer. */
      surroundings: Heads[]
      cuts: CutField[]
    }

export interface BundleContract {
  settings: Bundle
  job: EmbedJob | ReadJob
  results: { embed: Encoded; read: Reading }
}
