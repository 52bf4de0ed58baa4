import { z } from 'zod'
import { messageSchema } from '../../scoring/request-schema.js'
import { SCORING_QUERY } from '../call-options.js'
import { defineRoute } from '../route.js'
import { labelSchema } from './exchange.js'
import { judgeAll } from './judge-all.js'

export const slimeRoute = defineRoute({
  method: 'post',
  path: '/slime',
  operationId: 'slime',
  summary: "The reward, as a bare number, for slime's remote reward model",
  request: z
    .looseObject({
      prompt: z.union([z.string(), z.array(messageSchema)], 'expected a string or messages'),
      response: z.string(),
      label: labelSchema.optional(),
    })
    .meta({ id: 'SlimeRequest' }),
  reply: z.number(),
  query: SCORING_QUERY,
  handle(call) {
    const { prompt, response, label } = call.body
    const exchange = { prompt, response, label, judge: call.params.judge }
    return judgeAll(call, [exchange]).then(([score]) => score?.reward)
  },
})
