import { RE2JS } from 're2js'
import { z } from 'zod'
import { SHAPES, type Shape } from '../answers/shapes.js'
import { fieldError } from '../core/parse.js'
import { forfeitScore } from './forfeit.js'
import type { JudgeKind } from './kind.js'

const ASPECTS = ['format'] as const
const PRESETS = Object.keys(SHAPES) as (keyof typeof SHAPES)[]
const MAX_PATTERN_LENGTH = 2000

const settings = z
  .strictObject({
    preset: z.enum(PRESETS).optional(),
    pattern: z.string().min(1).max(MAX_PATTERN_LENGTH).optional(),
  })
  .refine(({ preset, pattern }) => !(preset && pattern), {
    path: ['pattern'],
    message: 'cannot be set together with preset',
  })

export const formatKind: JudgeKind<z.infer<typeof settings>> = {
  settings,
  create({ preset = 'think-answer', pattern }, { name }) {
    const hasShape: Shape = pattern ? patternShape(pattern, name) : SHAPES[preset]
    return {
      aspects: ASPECTS,
      deterministic: true,
      responseOnly: true,
      fingerprint: 'format/1',
      details: { shape: pattern ?? preset },
      open:
        ({ reasoningOpen }) =>
        (response) => {
          const { raw, answer, forfeit } = response
          if (forfeit) return { ...forfeitScore(ASPECTS, forfeit), extracted: null, judged: raw }
          const reward = hasShape(response, reasoningOpen) ? 1 : 0
          return {
            reward,
            aspects: { format: reward },
            truncated: false,
            warnings: [],
            extracted: reward === 1 ? answer : null,
            judged: raw,
          }
        },
    }
  },
}

/** RE2 never backtracks, so no response can make a pattern slow. */
function patternShape(pattern: string, judge: string): Shape {
  try {
    const compiled = RE2JS.compile(pattern, RE2JS.DOTALL)
    return ({ raw }) => compiled.matches(raw.trim())
  } catch (error) {
    const cause = `is not an RE2 pattern, which has no lookaround or backreferences (${(error as Error).message})`
    throw fieldError('invalid_config', `judges.${judge}.pattern`, cause)
  }
}
