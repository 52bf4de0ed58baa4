import { z } from 'zod'
import { HUB_REVISION } from '../../inference/hub.js'
import { templateSchema } from '../generative/template.js'

const label = z.union([z.string().min(1), z.int().min(0)])

const aspect = z.union([
  label.transform((given) => ({ label: given, against: undefined })),
  z
    .strictObject({ label: label.optional(), against: label.optional() })
    .refine((given) => (given.label ?? given.against) !== undefined, 'needs label or against'),
])

const template = z
  .union([z.string().transform((text) => [text]), z.array(z.string()).min(1).max(3)])
  .superRefine((texts, context) => {
    const checked = templateSchema(['response'], ['question', 'reference']).safeParse(texts.join())
    for (const { message } of checked.error?.issues ?? []) context.addIssue(message)
  })

/** The settings of a `reward-model` that names a Hugging Face `model`. */
export const classifierSettings = z.strictObject({
  model: z.string().min(1),
  revision: z.string().regex(HUB_REVISION, 'expected a branch, a tag or a commit').optional(),
  file: z
    .string()
    .regex(/\.onnx$/, 'must be an .onnx file in the model')
    .optional(),
  input: z.enum(['chat', 'pair', 'text']).optional(),
  template: template.optional(),
  aspects: z
    .record(z.string().regex(/^[a-z][a-z0-9_]{0,63}$/, 'must be in lower snake case'), aspect)
    .refine((aspects) => Object.keys(aspects).length > 0, 'needs at least one aspect')
    .optional(),
  weights: z.record(z.string(), z.number().min(0)).optional(),
  activation: z.enum(['softmax', 'sigmoid']).optional(),
  logit_offset: z.number().optional(),
  logit_scale: z.number().positive().optional(),
  max_tokens: z.int().positive().optional(),
  windows: z.enum(['strict', 'mean', 'best']).optional(),
  reads: z.enum(['answer', 'visible']).optional(),
})

export type ClassifierSettings = z.infer<typeof classifierSettings>
