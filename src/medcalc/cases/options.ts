import { z } from 'zod'

export const SPLITS = ['train', 'test'] as const
export type Split = (typeof SPLITS)[number]

const MAX_FILTER_LENGTH = 4096

const flag = (help: string) => z.boolean().default(false).describe(help)
const names = (help: string) =>
  z.array(z.string().min(1).max(200)).min(1).max(MAX_FILTER_LENGTH).optional().describe(help)

/** What defines a stream of cases. Each description is also the flag's help text. */
export const streamOptions = z.strictObject({
  seed: z
    .union([z.int(), z.string().min(1).max(200)], 'expected a whole number or a text')
    .default(0)
    .describe('the same seed gives the same cases'),
  split: z.enum(SPLITS).default('train').describe('the two never share a case, whatever the seeds'),
  ids: names('only these calculators; an id that ends in * is a prefix'),
  specialties: names('only calculators of these specialties'),
  type: z.enum(['formula', 'scale']).optional().describe('only formulas, or only scales'),
  custom_only: flag('leave out the built-in calculators'),
  mixed_units: flag("give values in other units than the rule's"),
  multi_condition: flag('choose rules with several conditions, and values at their thresholds'),
  distractors: flag('write a clinical note that also holds facts which do not count'),
  rule_share: z
    .number()
    .min(0)
    .max(1)
    .optional()
    .describe(
      'the share of questions that show the rule (default: 0.25, and 1 without a citation)',
    ),
  relative_tolerance: z
    .number()
    .min(0)
    .lt(1, 'must be below 1; 5% is 0.05')
    .optional()
    .describe('for decimal answers (default: 0.05, or less where results lie close together)'),
})

export type StreamOptions = z.output<typeof streamOptions>

/** Which part of a stream is wanted. */
export const rangeOptions = {
  count: z.int().positive().default(10).describe('how many cases'),
  offset: z.int().min(0).max(1e15).default(0).describe('the index of the first case'),
}
