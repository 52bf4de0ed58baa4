import { z } from 'zod'
import { ANSWER_KINDS } from '../core/case.js'

/** Of references, messages and options. */
export const MAX_LIST_LENGTH = 4096

const image = z
  .string()
  .describe('Base64 or a data URL; or a file path or URL under the roots and hosts that are listed')

// Loose, because chats carry fields that no judge reads, such as `name` and `detail`.
const contentPart = z.looseObject({
  type: z.enum(['text', 'input_text', 'output_text', 'image', 'image_url', 'input_image']),
  text: z.string().nullish(),
  image: image.nullish(),
  url: image.nullish(),
  path: image.nullish(),
  image_url: z.union([image, z.looseObject({ url: image })]).nullish(),
})

export const messageSchema = z
  .looseObject({
    role: z.enum(['system', 'developer', 'user', 'assistant', 'tool']),
    content: z.union([z.string(), z.array(contentPart)], 'expected a string or a list').nullish(),
  })
  .meta({ id: 'Message' })

const answer = z.union([z.string(), z.number()], 'expected a string or a number')

export const optionsSchema = z.union(
  [z.array(answer.nullable()), z.record(z.string(), answer.nullable())],
  'expected a list of texts, or a map from letter to text',
)

// One object and not a union of three, because a table column fills unused members with null.
const tolerance = z
  .strictObject({
    relative: z.number().min(0).nullish(),
    absolute: z.number().min(0).nullish(),
    min: z.number().nullish(),
    max: z.number().nullish(),
  })
  .describe('For `calculation`: one of {relative}, {absolute} and {min, max}')

/** A model gives its verdicts on all of them in one reply. */
export const MAX_CRITERIA = 100

const weight = z.number().min(-1e9).max(1e9).nullish()

export const rubricSchema = z.array(
  z.union(
    [
      z.string(),
      z.strictObject({
        criterion: z.string(),
        weight: weight.describe('1 by default. A negative weight marks a fault'),
        points: weight.describe("HealthBench's name for weight"),
        tags: z.array(z.string()).nullish().describe('Not read'),
      }),
    ],
    'expected a text or {criterion, weight}',
  ),
)

export const caseSchema = z.strictObject({
  question: z.string().nullish().describe('Optional when there is a reference'),
  messages: z.array(messageSchema).nullish().describe('An OpenAI-style chat, in place of question'),
  images: z.array(image).nullish(),
  reference: z
    .union(
      [z.string(), z.number(), z.array(answer)],
      'expected a string, a number or a list of those',
    )
    .nullish()
    .describe('The right answer, or a list of acceptable answers'),
  judge: z.string().nullish().describe("A judge's name. By default the other fields select one"),
  options: z
    .union([...optionsSchema.options, z.string()], 'expected a list, a map or JSON of either')
    .nullish()
    .describe('For `choice`: a list (A, B, ...), a letter-to-text map, or either as a JSON string'),
  kind: z.enum(ANSWER_KINDS).nullish().describe('For `calculation`: the kind of answer'),
  unit: z.string().nullish().describe("For `calculation`: the reference's unit"),
  analyte: z.string().nullish().describe('For `calculation`: converts between mass and moles'),
  tolerance: tolerance.nullish(),
  calculator: z
    .strictObject({ id: z.string().min(1), inputs: z.record(z.string(), z.unknown()) })
    .nullish()
    .describe('For `calculation`: computes the reference'),
  rubric: z
    .union([rubricSchema, z.string()], 'expected a list of criteria, or JSON of one')
    .nullish()
    .describe('For generative judges: weighted criteria, which then decide the reward'),
  reasoning_open: z.boolean().nullish().describe('The prompt already opened the reasoning block'),
})

const explain = z
  .boolean()
  .nullish()
  .describe("Also return the text that was judged, and a generative judge's reason")

export const scoreRequest = caseSchema
  .extend({ responses: z.array(z.string()).min(1, 'needs at least one response'), explain })
  .meta({ id: 'ScoreRequest' })

export const compareRequest = caseSchema
  .extend({ response_a: z.string(), response_b: z.string(), explain })
  .meta({ id: 'CompareRequest' })

export type Message = z.output<typeof messageSchema>
export type CaseFields = z.output<typeof caseSchema>
export type ScoreRequest = z.output<typeof scoreRequest>
export type CompareRequest = z.output<typeof compareRequest>
