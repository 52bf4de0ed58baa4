import { type ErrorBody, MedjudgeError } from '../../core/errors.js'
import type { Score } from '../../core/score.js'
import { checkResponseCount } from '../../scoring/group.js'
import type { BatchReply } from '../../scoring/reply-schema.js'
import { callOptions } from '../call-options.js'
import type { Call } from '../route.js'
import { type Exchange, scoreBody } from './exchange.js'

export type Rewarded = Score & { judge: string }

/**
 * Scores every sample or fails the call, since no dialect has a place for one sample's error.
 * Not async, so that the body can be freed while its samples wait.
 */
export function judgeAll(
  call: Call<unknown>,
  exchanges: Exchange[],
  heldBytes = 0,
): Promise<Rewarded[]> {
  const { scoring, settings } = call.services
  checkResponseCount(exchanges.length, settings.max_responses, '')
  const bodies = exchanges.map((exchange, index) => {
    try {
      return scoreBody(exchange, settings)
    } catch (error) {
      if (!(error instanceof MedjudgeError)) throw error
      throw ofSample(error.toJSON(), index, exchanges.length)
    }
  })
  return scoring.scoreBatch(bodies, { ...callOptions(call), heldBytes }).then(allOrNothing)
}

function allOrNothing({ items }: BatchReply): Rewarded[] {
  const scores: Rewarded[] = []
  const errors: MedjudgeError[] = []
  for (const [index, item] of items.entries()) {
    if ('error' in item) errors.push(ofSample(item.error, index, items.length))
    // An item whose only response failed is itself the error.
    else scores.push({ ...(item.results[0] as Score), judge: item.judge })
  }
  // One that a retry cannot mend comes first: the call needs every sample.
  const failure = errors.find(({ retryable }) => !retryable) ?? errors[0]
  if (failure) throw failure
  return scores
}

function ofSample({ code, message, ...details }: ErrorBody, index: number, count: number) {
  return new MedjudgeError(code, count > 1 ? `sample ${index}: ${message}` : message, details)
}
