import { z } from 'zod'
import { isRecord } from '../core/json.js'
import { fieldError, parseWith } from '../core/parse.js'
import { batchReply, compareReply, judgesReply, scoreReply } from '../scoring/reply-schema.js'
import { compareRequest, scoreRequest } from '../scoring/request-schema.js'
import { callOptions, SCORING_QUERY } from './call-options.js'
import { defineRoute } from './route.js'

const VLLM_SCORE_FIELDS = ['text_1', 'text_2', 'queries', 'documents', 'data_1', 'data_2']

/** Items are validated one by one, so that a bad one does not fail the others. */
const batchEnvelope = z.strictObject({ items: z.array(z.unknown()) })

export const SCORING_ROUTES = [
  defineRoute({
    method: 'post',
    path: '/score',
    operationId: 'score',
    summary: 'Score the responses to one case',
    documentedRequest: scoreRequest,
    reply: scoreReply,
    namesJudge: true,
    query: SCORING_QUERY,
    handle(call) {
      refuseVllmBody(call.body)
      return call.services.scoring.score(call.body, callOptions(call))
    },
  }),
  defineRoute({
    method: 'post',
    path: '/score/batch',
    operationId: 'scoreBatch',
    summary: 'Score many cases, each of which succeeds or fails alone',
    documentedRequest: z.strictObject({ items: z.array(scoreRequest) }),
    reply: batchReply,
    query: SCORING_QUERY,
    handle(call) {
      const { items } = parseWith(batchEnvelope, call.body)
      return call.services.scoring.scoreBatch(items, callOptions(call))
    },
  }),
  defineRoute({
    method: 'post',
    path: '/compare',
    operationId: 'compare',
    summary: 'Say which of two responses is better',
    documentedRequest: compareRequest,
    reply: compareReply,
    namesJudge: true,
    query: SCORING_QUERY,
    handle: (call) => call.services.scoring.compare(call.body, callOptions(call)),
  }),
  defineRoute({
    method: 'get',
    path: '/judges',
    operationId: 'listJudges',
    summary: 'List the judges, with their versions and aspects',
    reply: judgesReply,
    handle: async ({ services }) => ({ judges: await services.scoring.judges.describe() }),
  }),
]

function refuseVllmBody(body: unknown): void {
  const field = isRecord(body) && VLLM_SCORE_FIELDS.find((name) => name in body)
  if (!field) return
  const cause =
    "this body is for vLLM's /score, which measures the similarity of two texts. Here /score " +
    "takes {question, reference, responses}; vLLM's reward API is at /classify"
  throw fieldError('invalid_request', field, cause)
}
