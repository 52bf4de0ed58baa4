// What passes between the service and a vision-language model's worker.
import type { EmbedJob } from '../jobs.js'
import type { Stamps } from '../model-files.js'

export interface VlmFacts {
  folder: string
  stamps: Stamps
  /** The chat template, in Jinja. */
  template: string
  /** In tokens. */
  window: number
  image: { side: number; tokens: number; mean: number[]; deviation: number[] }
}

export interface Question {
  /** Follows the job's `text`. */
  ending: string
  choices: string[]
}

export interface RuleJob {
  kind: 'rule'
  /** With the images and the text up to `sharedUntil`, it is what a group's jobs have in common. */
  text: string
  sharedUntil: string
  images: { hash: string; features: Float32Array }[]
  questions: Question[]
}

/** Asks for prose, and not for a choice. */
export interface WriteJob extends Omit<RuleJob, 'kind' | 'questions'> {
  kind: 'write'
  ending: string
  maxTokens: number
}

export interface VlmContract {
  settings: VlmFacts
  job: EmbedJob | RuleJob | WriteJob
  results: {
    embed: Float32Array
    /** For each question, the probability of each choice. */
    rule: number[][] | 'too_long'
    write: string
  }
}
