import { unwrapResponse } from '../answers/unwrap.js'
import type { Case, CaseImage } from '../core/case.js'
import { MedjudgeError } from '../core/errors.js'
import { sha256 } from '../core/hash.js'
import { type Logger, traceOf } from '../core/logger.js'
import { fieldError, shortName } from '../core/parse.js'
import type { PolicyResponse } from '../core/response.js'
import type { Score, Verdict } from '../core/score.js'
import { isRemote } from '../images/source.js'
import type { Pair } from '../judges/judge.js'
import { type Admission, type Demand, Ticket } from './admission.js'
import { LazyContext } from './context.js'
import { Deadline, type Patience } from './deadline.js'
import { type Group, textLength } from './group.js'
import type { HostedJudge } from './hosted-judge.js'
import type { JudgeSet } from './judge-set.js'
import type { ScoringMetrics } from './metrics.js'
import { paced } from './pace.js'
import type { ScoringSettings } from './settings.js'

export interface CallOptions extends Patience {
  /** Refuses the call unless each judge in it has this version, or one of a comma-separated list. */
  version?: string | undefined
  /** Memory that the caller keeps until it is answered, such as a body that it must echo. */
  heldBytes?: number | undefined
}

/** A group whose judge is known to exist. */
export type RoutedGroup = Group & { judge: string }

export interface Judged {
  judge: HostedJudge
  results: (Score | MedjudgeError)[]
}

/** From a judge that saw both responses at once. */
export interface Compared {
  judge: HostedJudge
  verdict: Verdict
  pair: Pair
}

interface Parts {
  settings: ScoringSettings
  judges: JudgeSet
  admission: Admission
  metrics: ScoringMetrics
  logger: Logger
}

/** What the groups of one request share. */
interface Run {
  deadline: Deadline
  ticket: Ticket
  /** By location, so that a batch reads each file or URL once. */
  remoteImages: Map<string, Promise<CaseImage>>
}

/** A waiting response's promises and closures, roughly. */
const RESPONSE_OVERHEAD_BYTES = 2048

/** The one path to a score: admit the request, then judge each of its groups. */
export class Pipeline {
  constructor(private readonly parts: Parts) {}

  /** Rejects when the request is refused whole. Any other failure stands in its response's place. */
  run(groups: RoutedGroup[], options: CallOptions): Promise<Judged[]> {
    return this.admitted(groups, options, (group, judge, run) => this.judge(group, judge, run))
  }

  /** A group of two, side by side if its judge can do that, and otherwise each alone. */
  async compare(group: RoutedGroup, options: CallOptions): Promise<Compared | Judged> {
    const [outcome] = await this.admitted([group], options, async (_, judge, run) => {
      return (await this.sideBySide(group, judge, run)) ?? this.judge(group, judge, run)
    })
    return outcome as Compared | Judged
  }

  private async admitted<Outcome>(
    groups: RoutedGroup[],
    options: CallOptions,
    work: (group: RoutedGroup, judge: HostedJudge, run: Run) => Promise<Outcome>,
  ): Promise<Outcome[]> {
    const { admission, judges, metrics, settings } = this.parts
    const ticket = new Ticket()
    admission.admit(
      ticket,
      groups.map((group, index) => demandOf(group, index === 0 ? (options.heldBytes ?? 0) : 0)),
    )
    const deadline = new Deadline(settings.deadline_seconds, options)
    const answered = metrics.admitted(groups)
    try {
      const loaded = groups.map((group) => judges.ifLoaded(group.judge))
      const hosts = loaded.every((judge) => judge !== undefined)
        ? loaded
        : await deadline.race(Promise.all(groups.map((group) => judges.get(group.judge))))
      deadline.throwIfAborted()
      for (const judge of hosts) checkVersion(judge, options.version)
      const run: Run = { deadline, ticket, remoteImages: new Map() }
      return await Promise.all(
        groups.map((group, at) => work(group, hosts[at] as HostedJudge, run)),
      )
    } finally {
      deadline.stop()
      answered()
      admission.release(ticket)
    }
  }

  private async sideBySide(group: RoutedGroup, judge: HostedJudge, run: Run) {
    if (!judge.inner.compare) return undefined
    const { deadline } = run
    const { metrics } = this.parts
    const stopTimer = metrics.duration.startTimer({ judge: judge.name })
    const record = (outcome: string) => {
      stopTimer()
      metrics.responses.inc({ judge: judge.name, outcome }, group.responses.length)
    }
    try {
      const judgedCase = await deadline.race(this.caseOf(group, judge, run))
      const [a = '', b = ''] = group.responses
      const pair: Pair = [this.unwrap(a, judgedCase), this.unwrap(b, judgedCase)]
      const verdict = await deadline.race(
        judge.compare(judgedCase, pair, new LazyContext(deadline, group.explain)),
      )
      if (!verdict) return undefined
      record('scored')
      const warnings = [...group.warnings, ...verdict.warnings]
      for (const { code } of warnings) metrics.warnings.inc({ judge: judge.name, code })
      return { judge, verdict: { ...verdict, warnings }, pair } satisfies Compared
    } catch (thrown) {
      const error = this.failure(thrown, judge, deadline)
      record(error.code)
      throw error
    }
  }

  private async judge(group: RoutedGroup, judge: HostedJudge, run: Run): Promise<Judged> {
    const { deadline } = run
    const startedAt = performance.now()
    const settled: (Score | MedjudgeError | undefined)[] = group.responses.map(() => undefined)
    let failure: MedjudgeError | undefined
    let opened: Case | undefined
    const judgeAll = async () => {
      const judgedCase = await this.caseOf(group, judge, run)
      opened = judgedCase
      const scorer = judge.open(judgedCase, new LazyContext(deadline, group.explain))
      const scoring = group.responses.map(async (raw, index) => {
        try {
          settled[index] = await paced(() => {
            deadline.throwIfAborted()
            return scorer(this.unwrap(raw, judgedCase))
          })
        } catch (error) {
          settled[index] = this.failure(error, judge, deadline)
        }
      })
      await Promise.all(scoring)
    }
    try {
      await deadline.race(judgeAll())
    } catch (error) {
      failure = this.failure(error, judge, deadline)
    }
    this.parts.metrics.duration.observe(
      { judge: judge.name },
      (performance.now() - startedAt) / 1000,
    )
    const results = settled.map((result) =>
      this.record(result ?? (failure as MedjudgeError), group),
    )
    this.parts.metrics.observeGroup(judge, opened, results)
    return { judge, results }
  }

  private async caseOf(group: RoutedGroup, judge: HostedJudge, run: Run): Promise<Case> {
    const { fields } = group
    const isEmpty = !fields.question && fields.references.length === 0 && !fields.calculator
    if (isEmpty && !judge.responseOnly) {
      throw fieldError('invalid_request', 'question', 'a case needs a question or a reference')
    }
    const images = group.images.length > 0 ? await this.imagesOf(group, judge, run) : []
    // Unsorted keys are faster, and at worst make an equal case miss the cache.
    const key = sha256(JSON.stringify([fields, images.map(({ hash }) => hash)]))
    return { key, images, ...fields }
  }

  private imagesOf({ images }: RoutedGroup, judge: HostedJudge, run: Run): Promise<CaseImage[]> {
    return Promise.all(
      images.map(async (source) => {
        if (!isRemote(source)) return source
        const loading =
          run.remoteImages.get(source.location) ??
          source.load(run.deadline.signal).then((image) => this.hold(image, judge, run))
        run.remoteImages.set(source.location, loading)
        return { ...(await loading), field: source.field }
      }),
    )
  }

  private hold(image: CaseImage, { name }: HostedJudge, { ticket }: Run): CaseImage {
    this.parts.admission.admit(ticket, [
      { judge: name, responses: 0, textBytes: 0, images: [image] },
    ])
    return image
  }

  private unwrap(raw: string, { reasoningOpen }: Case): PolicyResponse {
    const { max_text_chars, reasoning_markers: markers } = this.parts.settings
    if (raw.length <= max_text_chars) return unwrapResponse(raw, { markers, reasoningOpen })
    // Not an error: a policy that rambles must not end its own training run.
    const message = `the response is longer than ${max_text_chars} characters`
    return { raw: '', visible: '', answer: '', forfeit: { code: 'too_long', message } }
  }

  private failure(thrown: unknown, { name }: HostedJudge, deadline: Deadline): MedjudgeError {
    if (deadline.reason) return deadline.reason
    if (!(thrown instanceof MedjudgeError)) {
      this.parts.logger.error(
        { judge: name, request_id: deadline.requestId, ...traceOf(thrown) },
        'a judge threw unexpectedly',
      )
    }
    return MedjudgeError.from(thrown)
  }

  private record(result: Score | MedjudgeError, { judge, warnings }: RoutedGroup) {
    const { metrics } = this.parts
    if (result instanceof MedjudgeError) {
      metrics.responses.inc({ judge, outcome: result.code })
      return result
    }
    const score =
      warnings.length > 0 ? { ...result, warnings: [...warnings, ...result.warnings] } : result
    metrics.responses.inc({ judge, outcome: 'scored' })
    metrics.rewards.observe({ judge }, score.reward)
    for (const { code } of score.warnings) metrics.warnings.inc({ judge, code })
    return score
  }
}

function demandOf({ judge, fields, responses, images }: RoutedGroup, heldBytes: number): Demand {
  const characters = textLength(fields) + textLength(responses)
  return {
    judge,
    responses: responses.length,
    textBytes: heldBytes + 2 * characters + RESPONSE_OVERHEAD_BYTES * responses.length,
    images: images.filter((image): image is CaseImage => !isRemote(image)),
  }
}

function checkVersion({ name, fingerprint }: HostedJudge, wanted: string | undefined): void {
  if (wanted === undefined || wanted.split(',').includes(fingerprint)) return
  const cause = `the judge ${name} is at ${fingerprint}, not "${shortName(wanted)}"`
  throw fieldError('version_mismatch', 'version', cause)
}
