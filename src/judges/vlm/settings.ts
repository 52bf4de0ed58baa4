import { z } from 'zod'
import { HUB_REVISION } from '../../inference/hub.js'
import { checkGenerative, generativeShape } from '../generative/settings.js'

export const vlmSettings = z
  .strictObject({
    model: z.string().trim().min(1),
    revision: z.string().regex(HUB_REVISION, 'expected a branch, a tag or a commit').optional(),
    image_side: z.int().positive().max(2048).optional(),
    context_tokens: z.int().min(512).optional(),
    ...generativeShape,
  })
  .superRefine((settings, context) => {
    checkGenerative(settings, context)
    for (const key of ['prompt', 'compare_prompt', 'aspects'] as const) {
      if (!JSON.stringify(settings[key] ?? '').includes('<image>')) continue
      const message = "may not hold <image>: a case's images always go before the prompt"
      context.addIssue({ code: 'custom', path: [key], message })
    }
  })

export type VlmSettings = z.output<typeof vlmSettings>
