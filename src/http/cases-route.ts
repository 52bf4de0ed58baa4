import { z } from 'zod'
import { ANSWER_KINDS } from '../core/case.js'
import { MedjudgeError } from '../core/errors.js'
import { pastLimit } from '../core/parse.js'
import { rangeOptions, SPLITS, streamOptions } from '../medcalc/cases/options.js'
import { CaseStream, type GeneratedCase } from '../medcalc/cases/stream.js'
import { paced } from '../scoring/pace.js'
import { defineRoute } from './route.js'

const casesRequest = streamOptions.extend(rangeOptions).meta({ id: 'CasesRequest' })

const casesReply = z
  .object({
    version: z.string().describe('Equal versions and requests give equal cases'),
    cases: z
      .array(
        z.object({
          question: z.string(),
          judge: z.literal('calculation'),
          reference: z.string(),
          kind: z.enum(ANSWER_KINDS),
          unit: z.string().optional(),
          analyte: z.string().optional(),
          tolerance: z
            .object({ relative: z.number().optional(), absolute: z.number().optional() })
            .optional(),
        }),
      )
      .describe('Each is a /score body that lacks only `responses`'),
    details: z
      .array(
        z.object({
          index: z.int(),
          split: z.enum(SPLITS),
          calculator: z.string(),
          inputs: z.record(z.string(), z.union([z.number(), z.boolean(), z.string()])),
        }),
      )
      .describe('Entry i says where case i came from'),
  })
  .meta({ id: 'CasesReply' })

export const casesRoute = defineRoute({
  method: 'post',
  path: '/cases',
  operationId: 'generateCases',
  summary: 'Generate seeded calculation problems with known answers',
  request: casesRequest,
  reply: casesReply,
  async handle({ body: { count, offset, ...options }, services, signal }) {
    const { calculators, settings } = services
    if (count > settings.max_responses) {
      const cause = `more than ${settings.max_responses}; ask for the rest with offset`
      throw pastLimit('count', cause, 'max_responses')
    }
    // Calculators are compiled when first wanted, and all at once they would stall other requests.
    if (!options.ids || options.specialties) await calculators.warm()
    const stream = new CaseStream(calculators, options)
    const made: GeneratedCase[] = []
    for (let index = offset; index < offset + count; index += 1) {
      if (signal.aborted) throw new MedjudgeError('cancelled', 'the caller went away')
      made.push(await paced(() => stream.at(index)))
    }
    return {
      version: stream.version,
      cases: made.map((each) => each.case),
      details: made.map((each) => each.details),
    }
  },
})
