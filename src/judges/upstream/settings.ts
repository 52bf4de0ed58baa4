import { z } from 'zod'
import { checkGenerative, generativeShape } from '../generative/settings.js'

/** Node's fetch gives up by itself after this long. */
const MAX_TIMEOUT_SECONDS = 300
/** Set by us, and read back in a way that another value would break. */
const RESERVED_FIELDS = ['model', 'messages', 'input', 'stream', 'n']

const url = z
  .string()
  .trim()
  .refine((text) => URL.canParse(text) && /^https?:$/.test(new URL(text).protocol), {
    error: 'expected an http(s) URL, such as http://localhost:8000/v1',
    abort: true,
  })
  .refine((text) => !new URL(text).username && !new URL(text).password, {
    error: 'may not hold a user name or password; use api_key_env',
  })

/** How the server is reached. None of it changes a score. */
const connection = {
  url,
  api_key_env: z
    .string()
    .regex(/^[A-Z_][A-Z\d_]{0,127}$/, "expected a variable's name in capitals, not the key itself")
    .optional(),
  concurrency: z.int().positive().default(32),
  timeout_seconds: z.number().positive().max(MAX_TIMEOUT_SECONDS).default(60),
  retries: z.int().min(0).max(10).default(2),
}

const chatOnly = {
  structured_output: z.enum(['auto', 'json_schema', 'json_object', 'none']).optional(),
  logprobs: z.literal(['auto', true, false]).optional(),
}

const classifyOnly = {
  label_index: z.int().min(0).optional(),
  logit_offset: z.number().optional(),
  logit_scale: z.number().positive().optional(),
}

const NOT_FOR = {
  chat: Object.keys(classifyOnly),
  classify: [...Object.keys(chatOnly), 'preset', 'compare', 'compare_prompt', 'aspects', 'reason'],
}

export const upstreamSettings = z
  .strictObject({
    ...connection,
    model: z.string().min(1),
    revision: z.union([z.string(), z.number()]).optional(),
    api: z.enum(['chat', 'classify']).default('chat'),
    extra_body: z.record(z.string(), z.json()).default({}),
    max_image_side: z.int().min(16).max(8192).default(1536),
    ...generativeShape,
    ...chatOnly,
    ...classifyOnly,
  })
  .superRefine((settings, context) => {
    const refuse = (path: string[], message: string) =>
      context.addIssue({ code: 'custom', path, message })
    for (const key of NOT_FOR[settings.api]) {
      if (key in settings) refuse([key], `does not go with api: ${settings.api}`)
    }
    if (settings.api === 'classify' && settings.prompt) {
      refuse(['prompt'], 'does not go with api: classify')
    }
    for (const key of RESERVED_FIELDS) {
      if (key in settings.extra_body) refuse(['extra_body', key], 'is set by medjudge')
    }
    checkGenerative(settings, context)
  })

export type UpstreamSettings = z.output<typeof upstreamSettings>

/** So that moving the server, or tuning its load, leaves a pinned version alone. */
export function withoutConnection(settings: UpstreamSettings): object {
  return Object.fromEntries(Object.entries(settings).filter(([key]) => !(key in connection)))
}
