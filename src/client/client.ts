import type {
  BatchReply,
  CompareReply,
  ErrorReply,
  JudgeDescription,
  ScoreReply,
} from '../scoring/reply-schema.js'
import {
  type CompareInput,
  encodeImages,
  type Judges,
  joinVersions,
  type RequestOptions,
  type ScoreInput,
} from './judges.js'
import { type ClientOptions, Transport } from './transport.js'

/**
 * The judges of a medjudge server.
 *
 * @example
 * const client = new MedjudgeClient({ url: 'http://judge:8080' })
 * const reply = await client.score({ judge: 'choice', reference: 'B', responses: ['B', 'C'] })
 * rewardsOf(reply) // [1, 0]
 */
export class MedjudgeClient implements Judges {
  private readonly transport: Transport

  constructor(options: ClientOptions = {}) {
    this.transport = new Transport(options)
  }

  score(request: ScoreInput, options: RequestOptions = {}): Promise<ScoreReply> {
    const outgoing = post('/score', () => encodeImages(request), options)
    return this.transport.send<ScoreReply>(outgoing, isFinal)
  }

  async scoreBatch(requests: readonly ScoreInput[], options: RequestOptions = {}) {
    const outgoing = post('/score/batch', () => ({ items: requests.map(encodeImages) }), options)
    const reply = await this.transport.send<BatchReply>(outgoing, ({ items }) =>
      items.every(isFinal),
    )
    return reply.items
  }

  compare(request: CompareInput, options: RequestOptions = {}): Promise<CompareReply> {
    return this.transport.send(post('/compare', () => encodeImages(request), options))
  }

  async list(): Promise<JudgeDescription[]> {
    return (await this.transport.send<{ judges: JudgeDescription[] }>({ path: '/judges' })).judges
  }
}

function post(path: string, body: () => unknown, options: RequestOptions) {
  return { path, body, version: joinVersions(options), signal: options.signal }
}

/** A reply with a passing failure in it is asked for again; the server has cached the rest. */
function isFinal(reply: ScoreReply | ErrorReply): boolean {
  const results = 'error' in reply ? [reply] : reply.results
  return !results.some((result) => 'error' in result && result.error.retryable)
}
