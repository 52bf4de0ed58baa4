import { randomUUID } from 'node:crypto'
import { z } from 'zod'
import { KNOWN_TEMPLATES } from '../../answers/chat-template-prompt.js'
import { splitTranscript } from '../../answers/chat-template-response.js'
import { fieldError } from '../../core/parse.js'
import { type Message, messageSchema } from '../../scoring/request-schema.js'
import { SCORING_QUERY } from '../call-options.js'
import { defineRoute } from '../route.js'
import { type Exchange, labelSchema } from './exchange.js'
import { judgeAll, type Rewarded } from './judge-all.js'

type Chat = Pick<Exchange, 'prompt' | 'response'>

const request = z.looseObject({
  model: z.string().nullish().describe("A judge's name"),
  input: z
    .union([z.string(), z.array(z.string('expected text, not token ids'))])
    .nullish()
    .describe('One exchange in a chat template, or a list of them'),
  messages: z.array(messageSchema).nullish().describe('A chat that ends with the response'),
  label: labelSchema.optional(),
})

const reply = z.object({
  id: z.string(),
  object: z.literal('list'),
  created: z.int(),
  model: z.string(),
  data: z.array(
    z.object({
      index: z.int(),
      label: z.literal('reward'),
      probs: z.array(z.number()).describe('The reward, whatever `use_activation` says'),
      num_classes: z.literal(1),
    }),
  ),
  usage: z
    .object({ prompt_tokens: z.int(), completion_tokens: z.int(), total_tokens: z.int() })
    .describe('Zeros: tokens are not counted'),
})

export const classifyRoute = defineRoute({
  method: 'post',
  path: '/classify',
  operationId: 'classify',
  summary: "Rewards in the form of vLLM's classification API",
  request,
  reply,
  query: SCORING_QUERY,
  handle(call) {
    const { model, label } = call.body
    const exchanges = chatsOf(call.body).map((chat) => ({
      ...chat,
      label,
      judge: model || undefined,
    }))
    return judgeAll(call, exchanges).then(replyOf)
  },
})

function chatsOf({ input, messages }: z.output<typeof request>): Chat[] {
  const texts = [input ?? []].flat()
  if (texts.length > 0 === Boolean(messages)) {
    throw fieldError('invalid_request', 'input', 'send one of input and messages')
  }
  if (messages) return [splitMessages(messages)]
  return texts.map((text, index) => {
    const chat = splitTranscript(text)
    if (chat) return chat
    const cause = `has no assistant turn in a known chat template (${KNOWN_TEMPLATES}); send messages`
    throw fieldError('invalid_request', Array.isArray(input) ? `input[${index}]` : 'input', cause)
  })
}

function splitMessages(messages: Message[]): Chat {
  const last = messages.at(-1)
  if (last?.role !== 'assistant') {
    throw fieldError('invalid_request', 'messages', "must end with the assistant's response")
  }
  const { content } = last
  const response = Array.isArray(content) ? content.map(({ text }) => text).join('\n') : content
  return { prompt: messages.slice(0, -1), response: response ?? '' }
}

function replyOf(scored: Rewarded[]): z.output<typeof reply> {
  return {
    id: `classify-${randomUUID()}`,
    object: 'list',
    created: Math.floor(Date.now() / 1000),
    model: scored[0]?.judge ?? '',
    data: scored.map(({ reward }, index) => ({
      index,
      label: 'reward',
      probs: [reward],
      num_classes: 1,
    })),
    usage: { prompt_tokens: 0, completion_tokens: 0, total_tokens: 0 },
  }
}
