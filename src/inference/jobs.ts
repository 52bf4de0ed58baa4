// What passes between the service and a worker process.
import type { ErrorBody } from '../core/errors.js'
import type { Heads } from './bundle.js'
import type { CutField } from './layout.js'
import type { SessionSettings } from './sessions.js'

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

export type Reading =
  | { unread: 'empty' | 'too_long' }
  | {
      /** For each reference, the heads of each window of the answer. */
      answers: Heads[][]
      /** The windows of the visible text, where that is more than the answer. */
      surroundings: Heads[]
      cuts: CutField[]
    }

export type Job = EmbedJob | ReadJob
export type ResultOf<Kind extends Job> = Kind extends EmbedJob ? Float32Array : Reading

export type ToWorker = { start: SessionSettings } | { job: Job } | { cancel: true }
export type FromWorker = { result: unknown } | { error: ErrorBody }
