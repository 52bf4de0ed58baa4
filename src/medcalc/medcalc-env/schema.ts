import { z } from 'zod'

const table = z.record(z.string(), z.unknown())

/** Entries are checked one by one, so that a bad one does not lose the rest. */
export const configSchema = z.object({
  equation: table.default({}),
  scale: table.default({}),
  indicator: table.default({}),
})

export const headSchema = z.object({
  id: z.int().min(0).optional(),
  category: z.string().nullish(),
})

export const equationSchema = z.object({ formula: z.string(), inputs: z.array(z.string()).min(1) })

export const scaleSchema = z.object({
  points: z.record(
    z.string(),
    z.object({
      // Single choice, and multiple choice.
      type: z.enum(['单选', '多选']),
      items: z.record(z.string(), z.number()),
    }),
  ),
})

export const resultSchema = z.object({
  unit: z.string().nullish(),
  precision: z.int().min(0).nullish(),
})

export const indicatorSchema = z.discriminatedUnion('type', [
  resultSchema.extend({ type: z.enum(['int', 'float']), range: z.tuple([z.number(), z.number()]) }),
  resultSchema.extend({
    type: z.literal('choice'),
    range: z.union([z.record(z.string(), z.number()), z.array(z.number())]),
  }),
])

export type Config = z.output<typeof configSchema>
export type Indicator = z.output<typeof indicatorSchema>
