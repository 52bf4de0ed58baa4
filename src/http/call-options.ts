import type { CallOptions } from '../scoring/pipeline.js'
import type { Call } from './route.js'

/** The query of every route that scores. */
export const SCORING_QUERY = {
  version: 'Answer 409 unless the judge has this version. Repeat it for each of several judges.',
}

export function callOptions({ query, signal, receivedAt, timing }: Call<unknown>): CallOptions {
  return { version: query('version'), signal, receivedAt, timing }
}
