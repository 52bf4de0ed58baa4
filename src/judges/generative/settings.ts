import { z } from 'zod'
import { type AspectRule, DEFAULT_ASPECTS, MATCH_ASPECT } from './aspects.js'
import { templateSchema } from './template.js'

const CASE_PLACEHOLDERS = ['question', 'reference', 'aspects']
/** Names become keys of the model's reply, beside `reason` and the rubric's criteria. */
const ASPECT_NAME = /^(?!reason$|criterion_\d+$)[a-z][a-z0-9_]{0,39}$/

const definition = z.string().trim().min(1)
const aspect = z.union([
  definition,
  z.strictObject({
    definition: definition.optional(),
    weight: z.number().min(0).max(1e9).optional(),
    gate: z.boolean().optional(),
  }),
])

/** What every kind of generative judge takes. Check the whole with `checkGenerative`. */
export const generativeShape = {
  preset: z.enum(['aspects', 'match']).optional(),
  prompt: templateSchema(['response'], CASE_PLACEHOLDERS).optional(),
  compare_prompt: templateSchema(['response_a', 'response_b'], CASE_PLACEHOLDERS).optional(),
  compare: z.enum(['pairwise', 'scores']).optional(),
  aspects: z.record(z.string(), aspect).optional(),
  reason: z.boolean().optional(),
  images: z.boolean().optional(),
  // About the 16,000 tokens at which every model gives up.
  max_response_chars: z.int().positive().default(64_000),
}

export type GenerativeSettings = z.output<z.ZodObject<typeof generativeShape>>

export function checkGenerative(settings: GenerativeSettings, context: z.RefinementCtx): void {
  const refuse = (path: string[], message: string) =>
    context.addIssue({ code: 'custom', path, message })
  if (settings.preset === 'match') {
    for (const key of ['aspects', 'compare', 'compare_prompt'] as const) {
      if (settings[key] !== undefined) refuse([key], 'does not go with the preset match')
    }
    if (settings.prompt?.includes('{reference}') === false) {
      refuse(['prompt'], 'must hold {reference} with the preset match')
    }
    return
  }
  if (settings.compare === 'scores' && settings.compare_prompt) {
    refuse(['compare_prompt'], 'is not used with compare: scores')
  }
  const rules = aspectRules(settings)
  for (const { name, definition } of rules) {
    if (!ASPECT_NAME.test(name)) {
      const cause = 'a name is lower-case letters, digits and _, and not reason or criterion_N'
      refuse(['aspects', name], cause)
    }
    if (!definition) refuse(['aspects', name], 'is not built in, so it needs a definition')
  }
  if (!rules.some(({ weight }) => weight > 0)) refuse(['aspects'], 'one needs a weight above 0')
}

/** A built-in aspect keeps its definition, and safety its gate, unless they are replaced. */
export function aspectRules({ preset, aspects }: GenerativeSettings): readonly AspectRule[] {
  if (preset === 'match') return [MATCH_ASPECT]
  if (!aspects) return DEFAULT_ASPECTS
  return Object.entries(aspects).map(([name, entry]) => {
    const given = typeof entry === 'string' ? { definition: entry } : entry
    const builtIn = DEFAULT_ASPECTS.find((rule) => rule.name === name)
    const gate = given.gate ?? builtIn?.gate ?? false
    return {
      name,
      definition: given.definition ?? builtIn?.definition ?? '',
      weight: given.weight ?? (gate ? 0 : 1),
      gate,
    }
  })
}
