import { MedjudgeError } from '../core/errors.js'
import { isRecord } from '../core/json.js'
import type { Score } from '../core/score.js'
import { ImageSources } from '../images/source.js'
import type { JudgeEnvironment, JudgeKind } from '../judges/kind.js'
import { JUDGE_KINDS } from '../judges/kinds.js'
import { Admission } from './admission.js'
import {
  checkResponseCount,
  type Group,
  type GroupReading,
  readCompareRequest,
  readScoreRequest,
} from './group.js'
import { JudgeSet } from './judge-set.js'
import { scoringMetrics } from './metrics.js'
import {
  type CallOptions,
  type Compared,
  type Judged,
  Pipeline,
  type RoutedGroup,
} from './pipeline.js'
import type { BatchReply, CompareReply, ScoreReply } from './reply-schema.js'
import { planInference, type ScoringSettings } from './settings.js'
import { verdictOf } from './verdict.js'

export interface ServiceOptions
  extends Pick<JudgeEnvironment, 'calculators' | 'registry' | 'logger' | 'configDir'> {
  settings: ScoringSettings
  /** Beside the built-in kinds. */
  kinds?: Record<string, JudgeKind> | undefined
}

/**
 * What every route and command calls. Requests are validated here, so they come as `unknown`.
 *
 * No method is `async`, and no closure sees a request: either would keep its base64 images alive
 * while it waits, and a burst would hold each image once for every response. They may therefore
 * throw as well as reject.
 */
export class ScoringService {
  readonly judges: JudgeSet
  private readonly pipeline: Pipeline
  private readonly reading: GroupReading

  constructor({ settings, kinds, ...shared }: ServiceOptions) {
    const admission = new Admission(settings)
    const metrics = scoringMetrics(shared.registry, admission)
    const inference = planInference(settings)
    this.judges = new JudgeSet({
      settings,
      kinds: { ...JUDGE_KINDS, ...kinds },
      environment: { ...shared, inference, maxImagePixels: settings.max_image_pixels },
      metrics,
    })
    const { logger } = shared
    this.pipeline = new Pipeline({ settings, judges: this.judges, admission, metrics, logger })
    const { image_roots: roots, image_hosts: hosts, max_body_bytes: maxBytes } = settings
    this.reading = { settings, imageSources: new ImageSources({ roots, hosts, maxBytes }) }
  }

  /** Fails when none of the responses could be judged. */
  score(request: unknown, options: CallOptions = {}): Promise<ScoreReply> {
    const group = this.route(readScoreRequest(request, this.reading))
    return this.pipeline.run([group], options).then(([judged]) => {
      const reply = replyOf(judged as Judged, group)
      if (reply instanceof MedjudgeError) throw reply
      return reply
    })
  }

  /** Fails only when the batch is refused whole; a bad item gets its error in its place. */
  scoreBatch(requests: readonly unknown[], options: CallOptions = {}): Promise<BatchReply> {
    const count = requests.reduce(addResponses, 0)
    checkResponseCount(count, this.reading.settings.max_responses, 'items')
    const items = requests.map((request) => this.tryToRead(request))
    const groups = items.filter((item): item is RoutedGroup => !(item instanceof MedjudgeError))
    return this.pipeline.run(groups, options).then((judged) => {
      let next = 0
      const replies = items.map((item) =>
        item instanceof MedjudgeError ? item : replyOf(judged[next++] as Judged, item),
      )
      return { items: replies.map(toWire) }
    })
  }

  compare(request: unknown, options: CallOptions = {}): Promise<CompareReply> {
    const group = this.route(readCompareRequest(request, this.reading))
    return this.pipeline.compare(group, options).then((outcome) => ({
      judge: outcome.judge.name,
      version: outcome.judge.fingerprint,
      ...('verdict' in outcome ? sideBySideReply(outcome, group) : replyOfScores(outcome, group)),
    }))
  }

  private tryToRead(request: unknown): RoutedGroup | MedjudgeError {
    try {
      return this.route(readScoreRequest(request, this.reading))
    } catch (error) {
      if (error instanceof MedjudgeError) return error
      throw error
    }
  }

  private route(group: Group): RoutedGroup {
    return { ...group, judge: this.judges.resolve(group.judge) }
  }
}

function addResponses(count: number, request: unknown): number {
  const responses = isRecord(request) && Array.isArray(request.responses) ? request.responses : []
  return count + Math.max(1, responses.length)
}

function replyOf({ judge, results }: Judged, { explain }: Group): ScoreReply | MedjudgeError {
  if (results.every((result) => result instanceof MedjudgeError)) {
    return leadingError(results) as MedjudgeError
  }
  return {
    judge: judge.name,
    version: judge.fingerprint,
    results: results.map((result) =>
      explain || result instanceof MedjudgeError ? toWire(result) : unexplained(result),
    ),
  }
}

function sideBySideReply({ verdict, pair: [a, b] }: Compared, { explain }: Group) {
  const { reason: _reason, reason_swapped: _swapped, ...plain } = verdict
  return explain ? { ...verdict, judged_a: a.visible, judged_b: b.visible } : plain
}

function replyOfScores({ judge, results }: Judged, { explain }: Group) {
  const failure = leadingError(results)
  if (failure) throw failure
  const [a, b] = results as [Score, Score]
  const reason = Object.entries({ A: a.reason, B: b.reason })
    .flatMap(([side, said]) => (said ? `${side}: ${said}` : []))
    .join('\n\n')
  return {
    ...verdictOf(a, b, judge),
    ...(a.decided_by ? { decided_by_a: a.decided_by, decided_by_b: b.decided_by } : {}),
    ...(explain ? { judged_a: a.judged, judged_b: b.judged, ...(reason && { reason }) } : {}),
  }
}

/** A retryable one first, so that the caller tries again if that could help. */
function leadingError(results: Judged['results']): MedjudgeError | undefined {
  const errors = results.filter((result) => result instanceof MedjudgeError)
  return errors.find(({ retryable }) => retryable) ?? errors[0]
}

function toWire<Value>(value: Value | MedjudgeError) {
  return value instanceof MedjudgeError ? { error: value.toJSON() } : value
}

function unexplained({ judged: _judged, reason: _reason, members, ...score }: Score): Score {
  if (!members) return score
  const trimmed = Object.entries(members).map(([name, member]) => [name, unexplained(member)])
  return { ...score, members: Object.fromEntries(trimmed) }
}
