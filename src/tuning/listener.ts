import sharp from 'sharp'
import { fieldError } from '../core/parse.js'
import { decodeImage } from '../images/decode.js'
import { makePicture } from '../images/picture.js'
import { generativeJudge } from '../judges/generative/judge.js'
import type { Inquiry, JudgeModel } from '../judges/generative/model.js'
import type { GenerativeSettings } from '../judges/generative/settings.js'
import type { Judge } from '../judges/judge.js'
import type { JudgeEnvironment, JudgeKind } from '../judges/kind.js'
import { upstreamKind } from '../judges/upstream.js'
import { imageSideOf, vlmKind } from '../judges/vlm.js'
import { localLessons, type Manner, upstreamLessons } from './lessons.js'

/** A pair as a judge put it to its model. */
export interface Heard {
  /** The response that the first inquiry shows first. */
  first: string
  inquiries: Inquiry[]
}

/**
 * Stands in for the generative kinds' models, and keeps what they would be asked. A pair thus takes
 * the whole serving path, from unwrapping to quoting, with no model loaded and no server called.
 */
export class Listener {
  manner: Manner | undefined
  /** The last pair that was compared side by side. */
  heard: Heard | undefined

  readonly vlm: typeof vlmKind = {
    ...vlmKind,
    create: async (settings, environment) => {
      const size = await imageSideOf(settings, environment)
      const raw = { width: size, height: size, channels: 3 } as const
      this.manner = {
        lessons: localLessons,
        picture: async ({ bytes }) => {
          const pixels = await decodeImage(bytes, { size, maxPixels: environment.maxImagePixels })
          return sharp(pixels, { raw }).png().toBuffer()
        },
        extension: 'png',
        imageSide: size,
      }
      return this.judge(settings, environment)
    },
  }

  readonly upstream: typeof upstreamKind = {
    ...upstreamKind,
    create: (settings, environment) => {
      if (settings.reason !== false) {
        const cause = 'must be false to tune this judge, since pairs come with no reasons'
        throw fieldError('invalid_config', `judges.${environment.name}.reason`, cause)
      }
      const options = { maxSide: settings.max_image_side, maxPixels: environment.maxImagePixels }
      this.manner = {
        lessons: upstreamLessons,
        picture: async ({ bytes }) =>
          Buffer.from((await makePicture(bytes, options)).url.split(',')[1] as string, 'base64'),
        extension: 'jpg',
      }
      return this.judge(settings, environment)
    },
  }

  get kinds(): Record<string, JudgeKind> {
    return { vlm: this.vlm, upstream: this.upstream }
  }

  private judge(settings: GenerativeSettings, { name }: JudgeEnvironment): Judge {
    let inquiries: Inquiry[] = []
    const model: JudgeModel = {
      checkImages: async () => [],
      async ask(inquiry) {
        inquiries.push(inquiry)
        const even = inquiry.fields.map(({ key, choices }) => [
          key,
          choices.map(() => 1 / choices.length),
        ])
        return { chances: Object.fromEntries(even) }
      },
    }
    const { compare, ...judge } = generativeJudge(model, settings)
    if (!compare) {
      const cause = 'scores each response alone, so pairs cannot teach it; set compare: pairwise'
      throw fieldError('invalid_config', `judges.${name}`, cause)
    }
    return {
      ...judge,
      deterministic: true,
      compare: async (judgedCase, pair, context) => {
        inquiries = []
        const verdict = await compare(judgedCase, pair, context)
        this.heard = verdict && { first: pair[0].raw, inquiries }
        return verdict
      },
    }
  }
}
