import { z } from 'zod'
import { responseAfter } from '../../answers/chat-template-response.js'
import { fieldError } from '../../core/parse.js'
import { checkLength } from '../../scoring/group.js'
import { SCORING_QUERY } from '../call-options.js'
import { type Call, defineRoute } from '../route.js'
import { type Exchange, labelSchema } from './exchange.js'
import { judgeAll, type Rewarded } from './judge-all.js'

// Loose, like every dialect's: a trainer's next release may send more.
const request = z
  .looseObject({
    query: z.array(z.string()).describe('Each prompt and its response, decoded together'),
    prompts: z.array(z.string()),
    labels: z.array(labelSchema).nullish(),
  })
  .meta({ id: 'OpenRlhfRequest' })

export const openRlhfRoute = defineRoute({
  method: 'post',
  path: '/openrlhf',
  operationId: 'openRlhf',
  summary: "Rewards for OpenRLHF's remote reward URL",
  request,
  // Without `extra_logs`, on which releases before 0.9 fail.
  reply: z.object({ rewards: z.array(z.number()), scores: z.array(z.number()) }),
  query: SCORING_QUERY,
  handle: (call) => judgeAll(call, exchangesOf(call)).then(replyOf),
})

function exchangesOf({
  body,
  params: { judge },
  services,
}: Call<z.output<typeof request>>): Exchange[] {
  const { query, prompts, labels } = body
  for (const [field, list] of Object.entries({ prompts, labels })) {
    if (list && list.length !== query.length) {
      const cause = `has ${list.length} entries, but query has ${query.length}`
      throw fieldError('invalid_request', field, cause)
    }
  }
  return prompts.map((prompt, index) => {
    checkLength(`prompts[${index}]`, prompt.length, services.settings)
    const response = prompt.trim() ? responseAfter(prompt, query[index] ?? '') : undefined
    if (response === undefined) {
      const cause =
        `does not start with prompts[${index}], so its response cannot be told from its prompt; ` +
        'apply a chat template, or send the response alone to /score'
      throw fieldError('invalid_request', `query[${index}]`, cause)
    }
    return { prompt, response, label: labels?.[index], judge }
  })
}

function replyOf(scored: Rewarded[]) {
  const rewards = scored.map(({ reward }) => reward)
  return { rewards, scores: rewards }
}
