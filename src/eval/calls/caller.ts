import type { ScoreInput } from '../../client/judges.js'
import { type ErrorBody, type ErrorCode, MedjudgeError } from '../../core/errors.js'
import { hashValue } from '../../core/hash.js'
import type { Score, Verdict } from '../../core/score.js'
import type { Change } from '../conditions.js'
import { imageForCase } from '../image-files.js'
import type { Item } from '../item.js'
import { type ChatEndpoint, type ChatPrompt, type ChatReply, chat } from './chat.js'
import type { Entry, Journal } from './journal.js'
import type { Judges, NamedJudge } from './judges.js'

/** What a column of the report measures: a judge under a condition, or a model that it grades. */
export interface Subject {
  name: string
  judge: NamedJudge
  condition: string
  changes: Change[]
  author?: string | undefined
}

/** Warnings keep only their codes, since the journal holds one for every response. */
export type BriefScore = Pick<Score, 'reward' | 'aspects' | 'extracted'> & { warnings: string[] }
export type BriefVerdict = Omit<Verdict, 'warnings'> & { warnings: string[] }

interface CallerOptions {
  subject: Subject
  judges: Judges
  journal: Journal
  /** Set for the pass that computes figures, which only reads the journal. */
  onReplayedFailure?: (item: Item, error: ErrorBody) => void
}

/** No later call would fare better. */
const FATAL: ErrorCode[] = ['unauthorized', 'not_found', 'unknown_judge', 'version_mismatch']
const MAX_FAILURES_IN_A_ROW = 20

/** Makes one subject's calls, each at most once across runs. A failed call gives undefined. */
export class Caller {
  readonly totals = { calls: 0, resumed: 0, failed: 0, seconds: 0 }
  readonly warnings: Record<string, number> = {}
  private clock = performance.now()
  private failuresInARow = 0

  constructor(private readonly options: CallerOptions) {}

  get subject(): Subject {
    return this.options.subject
  }

  /** The responses go in one request, as a group's do in training. */
  async score(item: Item, responses: string[]): Promise<BriefScore[] | undefined> {
    const scores = await this.judge(item, { responses }, async (body) => {
      const { results } = await this.options.judges.score(this.subject.judge, body)
      if (results.length !== responses.length) {
        throw new MedjudgeError('upstream_failed', 'the reply does not hold a result a response')
      }
      return results.map((result): BriefScore => {
        if ('error' in result) throw MedjudgeError.fromBody(result.error)
        const { reward, aspects, extracted, warnings } = result
        return { reward, aspects, extracted, warnings: warnings.map(({ code }) => code) }
      })
    })
    for (const { warnings } of scores ?? []) this.count(warnings)
    return scores
  }

  async compare(item: Item, a: string, b: string): Promise<BriefVerdict | undefined> {
    const verdict = await this.judge(item, { response_a: a, response_b: b }, async (body) => {
      const reply = await this.options.judges.compare(this.subject.judge, body)
      const { winner, probability, aspects, warnings } = reply
      return { winner, probability, aspects, warnings: warnings.map(({ code }) => code) }
    })
    this.count(verdict?.warnings ?? [])
    return verdict
  }

  /** `read` may throw to refuse a reply, which a later run then asks for again. */
  chat<Value>(
    item: Item,
    { endpoint, prompt }: { endpoint: ChatEndpoint; prompt: ChatPrompt },
    read: (reply: ChatReply) => Value,
  ): Promise<Value | undefined> {
    const { url, model, body } = endpoint
    const request = [url, model, body, { ...prompt, images: prompt.images.map(({ hash }) => hash) }]
    return this.once(item, request, async () => read(await chat(endpoint, prompt)))
  }

  count(warnings: readonly string[]): void {
    for (const code of new Set(warnings)) this.warnings[code] = (this.warnings[code] ?? 0) + 1
  }

  private judge<Responses extends object, Reply>(
    item: Item,
    responses: Responses,
    send: (body: Omit<ScoreInput, 'responses'> & Responses) => Promise<Reply>,
  ) {
    const { name, version } = this.subject.judge
    const body = { ...item.fields, ...responses }
    const request = [name, version, body, item.images.map(({ hash }) => hash)]
    return this.once(item, request, async () =>
      send({ ...body, images: await Promise.all(item.images.map(imageForCase)) }),
    )
  }

  private async once<Reply>(item: Item, request: unknown, call: () => Promise<Reply>) {
    const { journal, onReplayedFailure } = this.options
    const key = hashValue(request)
    let entry = journal.find(key)
    if (onReplayedFailure) {
      if (!entry) throw new MedjudgeError('internal', 'the journal changed during the run')
      if (entry.error) onReplayedFailure(item, entry.error)
    } else if (entry && !entry.error) this.totals.resumed += 1
    else entry = await this.make(key, call)
    this.totals.calls += 1
    this.totals.seconds += entry.seconds
    if (entry.error) this.totals.failed += 1
    return entry.reply as Reply | undefined
  }

  private async make(key: string, call: () => Promise<unknown>): Promise<Entry> {
    const started = performance.now()
    const outcome: Pick<Entry, 'reply' | 'error'> = await call().then(
      (reply) => ({ reply }),
      (error) => {
        if (!(error instanceof MedjudgeError) || FATAL.includes(error.code)) throw error
        return { error: error.toJSON() }
      },
    )
    // Calls overlap, so each is charged only the time that no earlier one was.
    const now = performance.now()
    const seconds = Number(((now - Math.max(started, this.clock)) / 1000).toFixed(6))
    this.clock = now
    const entry = { key, seconds, ...outcome }
    this.options.journal.append(entry)

    this.failuresInARow = entry.error?.retryable ? this.failuresInARow + 1 : 0
    if (entry.error && this.failuresInARow >= MAX_FAILURES_IN_A_ROW) {
      const advice = 'Run the same command again to resume'
      const message = `${MAX_FAILURES_IN_A_ROW} calls in a row failed: ${entry.error.message}. ${advice}`
      throw new MedjudgeError(entry.error.code, message)
    }
    return entry
  }
}
