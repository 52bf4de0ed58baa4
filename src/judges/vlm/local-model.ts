import type { CaseImage } from '../../core/case.js'
import type { Warning } from '../../core/warnings.js'
import type { Pictures } from '../../images/pictures.js'
import type { ImageCache } from '../../inference/image-cache.js'
import type { Pool } from '../../inference/pool.js'
import type { RuleJob, VlmContract } from '../../inference/vlm/jobs.js'
import {
  type Inquiry,
  inWords,
  type JudgeModel,
  type Ruling,
  WindowExceeded,
} from '../generative/model.js'
import { questionsOf } from './questions.js'

/** The first response's tag, which quoting lets no case forge. */
const SHARED_UNTIL = '<response'
const REASON_TOKENS = 96

/** A model in this service's own workers. */
export class LocalModel implements JudgeModel {
  /** A case keeps its features while it is judged, whatever the cache evicts meanwhile. */
  private readonly byCase = new WeakMap<readonly CaseImage[], RuleJob['images']>()

  constructor(
    private readonly pool: Pool<VlmContract>,
    private readonly cache: ImageCache,
    private readonly thumbnails: Pictures,
  ) {}

  /** Only decodes: a cascade checks every case, and most of them never need the tower. */
  checkImages(images: readonly CaseImage[]): Promise<Warning[]> {
    return this.thumbnails.check(images)
  }

  async ask(inquiry: Inquiry, signal: AbortSignal): Promise<Ruling> {
    const { fields } = inquiry
    const images = await this.featuresOf(inquiry.images, signal)
    const about = <Job extends object>(job: Job) => ({
      ...job,
      images,
      sharedUntil: SHARED_UNTIL,
      // A getter, so that the prompt is written only when a worker takes the job.
      get text() {
        return inquiry.text()
      },
    })
    const ruling = about({ kind: 'rule', questions: questionsOf(fields) } as const)
    const chances = await this.pool.run(ruling, { signal })
    if (chances === 'too_long') throw new WindowExceeded()
    const byKey = Object.fromEntries(fields.map(({ key }, at) => [key, chances[at] as number[]]))
    if (!inquiry.explain) return { chances: byKey }

    const likeliest = chances.map((each) => each.indexOf(Math.max(...each)))
    const verdict = inWords(fields, likeliest)
    // After the verdict, so that asking for it can change no score.
    const ending = `\n\nThe verdict is: ${verdict}. Explain why, in one or two sentences.`
    const writing = about({ kind: 'write', ending, maxTokens: REASON_TOKENS } as const)
    const reason = inquiry.reason && (await this.pool.run(writing, { signal }))
    return { chances: byKey, reason: reason || verdict }
  }

  private async featuresOf(images: readonly CaseImage[], signal: AbortSignal) {
    const see = async (image: CaseImage) => ({
      hash: image.hash,
      features: (await this.cache.get(image, signal)).features,
    })
    const seen = this.byCase.get(images) ?? (await Promise.all(images.map(see)))
    this.byCase.set(images, seen)
    return seen
  }
}
