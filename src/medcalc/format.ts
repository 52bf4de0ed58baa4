import { z } from 'zod'
import { ANSWER_KINDS } from '../core/case.js'
import { findAnalyte } from './units/analytes.js'

export const FORMAT_VERSION = 1

const text = z.string().trim().min(1)
const name = z
  .string()
  .regex(/^\p{L}[\p{L}\p{N}_]*$/u, 'must be letters, digits and underscores')
  .refine((word) => !/^(?:and|or|not|true|false|null|this)$/.test(word), 'is a reserved word')
const formula = z.union([text, z.number().transform(String)])
const analyte = text.refine(findAnalyte, 'unknown analyte')
const decimals = z.int().min(0).max(10)
const interval = z
  .tuple([z.number(), z.number()])
  .refine(([low, high]) => low <= high, 'must be [lowest, highest]')

const option = z.union([
  z.null().transform(() => ({})),
  z.number().transform((value) => ({ value })),
  text.transform((label) => ({ label })),
  z.strictObject({ label: text.optional(), value: z.number().optional() }),
])

const inputSchema = z.strictObject({
  from: name.optional(),
  label: text.optional(),
  type: z.enum(['number', 'boolean', 'choice', 'date']).optional(),
  unit: text.optional(),
  analyte: analyte.optional(),
  range: interval.optional(),
  limits: interval.optional(),
  decimals: decimals.optional(),
  integer: z.boolean().optional(),
  options: z.union([z.array(text), z.record(z.string(), option)]).optional(),
  optional: z.boolean().optional(),
  default: z.union([z.number(), z.boolean(), text]).optional(),
  only_for: z.enum(['female', 'male']).optional(),
})

/** Nothing takes the dictionary's entry as it is; a text is the label of a yes-or-no finding. */
const inputsSchema = z.record(
  name,
  z.union([
    z.null().transform((): InputEntry => ({})),
    text.transform((label): InputEntry => ({ label, type: 'boolean' })),
    inputSchema,
  ]),
  { error: (issue) => (issue.code === 'invalid_key' ? issue.issues[0]?.message : undefined) },
)

const constraintsSchema = z.array(z.strictObject({ rule: formula, message: text })).default([])

const pointItemSchema = z.strictObject({
  label: text.optional(),
  when: formula.optional(),
  points: z.number().optional(),
  of: formula.optional(),
  bands: z.record(z.string(), z.number()).optional(),
})

const exampleSchema = z.strictObject({
  inputs: z.record(z.string(), z.unknown()),
  result: z.union([z.number(), text]),
  source: text,
  cross_checked: z.boolean(),
})

const version = z.literal(
  FORMAT_VERSION,
  `must be the number ${FORMAT_VERSION}, the version that this release reads`,
)

export const calculatorFileSchema = z.strictObject({
  format: version,
  name: text,
  variant: text.optional(),
  citation: text.optional(),
  medcalc_env: z
    .strictObject({ formulas: z.array(z.int()).default([]), scales: z.array(z.int()).default([]) })
    .optional(),
  inputs: inputsSchema,
  constraints: constraintsSchema,
  steps: z
    .array(z.strictObject({ name, label: text.optional(), formula, unit: text.optional() }))
    .default([]),
  points: z.array(pointItemSchema).min(1).optional(),
  formula: formula.optional(),
  output: z
    .strictObject({
      label: text.optional(),
      kind: z.enum(ANSWER_KINDS).optional(),
      unit: text.optional(),
      analyte: analyte.optional(),
      decimals: decimals.optional(),
      range: interval.optional(),
    })
    .default({}),
  interpretation: z.record(z.string(), text).optional(),
  examples: z.array(exampleSchema).default([]),
})

export const dictionaryFileSchema = z.strictObject({
  format: version,
  constraints: constraintsSchema,
  inputs: inputsSchema,
})

export type InputEntry = z.output<typeof inputSchema>
export type PointEntry = z.output<typeof pointItemSchema>
export type Example = z.output<typeof exampleSchema>
/** A calculator as its file is written. */
export type CalculatorSource = z.input<typeof calculatorFileSchema>
export type CalculatorFile = z.output<typeof calculatorFileSchema>
export type Dictionary = z.output<typeof dictionaryFileSchema>
