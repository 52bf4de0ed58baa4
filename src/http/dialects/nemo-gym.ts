import { z } from 'zod'
import { parseWith } from '../../core/parse.js'
import { textLength } from '../../scoring/group.js'
import { caseSchema, type Message, messageSchema } from '../../scoring/request-schema.js'
import { SCORING_QUERY } from '../call-options.js'
import { defineRoute } from '../route.js'
import { isGiven, labelSchema } from './exchange.js'
import { judgeAll } from './judge-all.js'
import { aggregateMetrics, aggregateReply } from './nemo-gym-metrics.js'

const item = z.looseObject({ type: z.string().nullish() })
const outputMessage = z.looseObject({
  content: z.union([
    z.string(),
    z.array(z.looseObject({ text: z.string().nullish(), refusal: z.string().nullish() })),
  ]),
})

const verifyRequest = z.looseObject({
  responses_create_params: z.looseObject({ input: z.union([z.string(), z.array(item)]) }),
  response: z.looseObject({ output: z.array(item) }),
  label: labelSchema.optional(),
  expected_answer: z.unknown().optional().describe('Without `label` or `reference`, the reference'),
})
type VerifyRequest = z.output<typeof verifyRequest>

export const NEMO_GYM_ROUTES = [
  defineRoute({
    method: 'post',
    path: '/verify',
    operationId: 'verify',
    summary: 'Verify a rollout, as a NeMo Gym resources server does',
    request: verifyRequest,
    reply: z
      .looseObject({ reward: z.number(), reward_components: z.record(z.string(), z.number()) })
      .describe('The request, with the reward and its aspects'),
    query: SCORING_QUERY,
    async handle(call) {
      const { body } = call
      const exchange = {
        prompt: promptOf(body),
        response: responseOf(body),
        label: isGiven(body.label) ? body.label : caseFieldsOf(body),
        judge: typeof body.judge === 'string' ? body.judge : undefined,
      }
      const [score] = await judgeAll(call, [exchange], textLength(body))
      return { ...body, reward: score?.reward, reward_components: score?.aspects }
    },
  }),
  defineRoute({
    method: 'post',
    path: '/seed_session',
    operationId: 'seedSession',
    summary: 'Start a NeMo Gym session, which needs no state here',
    request: z.looseObject({}),
    reply: z.object({}),
    handle: () => ({}),
  }),
  defineRoute({
    method: 'post',
    path: '/aggregate_metrics',
    operationId: 'aggregateMetrics',
    summary: 'Summarise verified rollouts for NeMo Gym, by task and in all',
    request: z.looseObject({ verify_responses: z.array(z.looseObject({})) }),
    reply: aggregateReply,
    handle: ({ body }) => aggregateMetrics(body.verify_responses),
  }),
  defineRoute({
    method: 'get',
    path: '/reverify_mode',
    operationId: 'reverifyMode',
    summary: 'Tell NeMo Gym that a stored rollout can be verified again',
    reply: z.literal('stateless'),
    handle: () => 'stateless',
  }),
]

/** Tool calls and reasoning are items of other types. */
function isMessage({ type }: z.output<typeof item>): boolean {
  return (type ?? 'message') === 'message'
}

function promptOf({ responses_create_params: { input } }: VerifyRequest): Message[] {
  if (typeof input === 'string') return [{ role: 'user', content: input }]
  return input.flatMap((entry, index): Message | [] => {
    const path = ['responses_create_params', 'input', index]
    if (isMessage(entry)) return parseWith(messageSchema, entry, { path })
    if (entry.type !== 'function_call_output') return []
    return parseWith(messageSchema, { role: 'tool', content: entry.output }, { path })
  })
}

/** Every message of the policy's, since a user would have seen them all. */
function responseOf({ response: { output } }: VerifyRequest): string {
  const texts = output.flatMap((entry, index) => {
    if (!isMessage(entry) || (entry.role ?? 'assistant') !== 'assistant') return []
    const { content } = parseWith(outputMessage, entry, { path: ['response', 'output', index] })
    if (typeof content === 'string') return content
    return content.map(({ text, refusal }) => text ?? refusal ?? '').join('')
  })
  return texts.join('\n\n')
}

/** A row has fields of its own beside these, so unknown ones cannot be refused as in a label. */
function caseFieldsOf(row: VerifyRequest): Record<string, unknown> {
  const fields = Object.keys(caseSchema.shape).map((field) => [field, row[field]])
  const reference = isGiven(row.reference) ? row.reference : row.expected_answer
  return { ...Object.fromEntries(fields), reference }
}
