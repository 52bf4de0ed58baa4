import { z } from 'zod'
import { ERROR_CODES } from '../core/errors.js'
import { WARNING_CODES } from '../core/warnings.js'

const unit = z.number().min(0).max(1)

export const errorReply = z
  .object({
    error: z.object({
      code: z.enum(ERROR_CODES),
      message: z.string(),
      retryable: z.boolean().describe('Whether the same request may succeed if it is sent again'),
      field: z.string().optional().describe('The path of the input at fault'),
    }),
  })
  .meta({ id: 'ErrorReply' })

const warning = z
  .object({ code: z.enum(WARNING_CODES), message: z.string() })
  .meta({ id: 'Warning' })

const score = z
  .object({
    reward: unit,
    aspects: z.record(z.string(), unit),
    truncated: z.boolean(),
    warnings: z.array(warning),
    extracted: z
      .union([z.string(), z.number(), z.array(z.string()), z.null()])
      .optional()
      .describe('From exact judges: the answer that they read, or null'),
    get members() {
      return z.record(z.string(), score).optional().describe("From composites: each member's score")
    },
    decided_by: z.string().optional().describe('From a cascade: the member whose score counts'),
    criteria: z.array(unit).optional().describe('With a rubric: how surely each criterion is met'),
    logit: z.number().optional().describe('From a reward model that is no bundle: its raw output'),
    logits: z
      .record(z.string(), z.number())
      .optional()
      .describe("From a hosted classifier: each label's raw output"),
    reason: z.string().optional().describe("With `explain`: a generative judge's reason"),
    judged: z.string().optional().describe('With `explain`: the text that was judged'),
  })
  .meta({ id: 'Score' })

const signed = { judge: z.string(), version: z.string() }

export const scoreReply = z
  .object({
    ...signed,
    results: z.array(z.union([score, errorReply])).describe('Result i belongs to response i'),
  })
  .meta({ id: 'ScoreReply' })

export const batchReply = z.object({ items: z.array(z.union([scoreReply, errorReply])) })

const preference = z.object({
  winner: z.enum(['A', 'B', 'tie']),
  probability: unit.describe('That A is better'),
})

export const compareReply = z
  .object({
    ...signed,
    ...preference.shape,
    aspects: z.record(z.string(), preference),
    warnings: z.array(warning),
    decided_by_a: z.string().optional().describe('From a cascade: the member that scored A'),
    decided_by_b: z.string().optional().describe('From a cascade: the member that scored B'),
    reason: z.string().optional().describe("With `explain`: a generative judge's reason"),
    reason_swapped: z
      .string()
      .optional()
      .describe('With `explain`: its reason when it saw B first, so that "A" in it means B'),
    judged_a: z.string().optional().describe('With `explain`: the text of A that was judged'),
    judged_b: z.string().optional().describe('With `explain`: the text of B that was judged'),
  })
  .meta({ id: 'CompareReply' })

export const judgesReply = z.object({
  judges: z.array(
    z.object({
      name: z.string(),
      kind: z.string(),
      version: z.string(),
      default: z.boolean().describe('It judges the cases that select no other'),
      deterministic: z.boolean(),
      aspects: z.array(z.string()),
      threshold: unit.optional(),
      members: z.array(z.string()).optional(),
      details: z.record(z.string(), z.union([z.string(), z.number()])),
    }),
  ),
})

export type ErrorReply = z.output<typeof errorReply>
export type ScoreReply = z.output<typeof scoreReply>
export type BatchReply = z.output<typeof batchReply>
export type CompareReply = z.output<typeof compareReply>
export type JudgeDescription = z.output<typeof judgesReply>['judges'][number]
