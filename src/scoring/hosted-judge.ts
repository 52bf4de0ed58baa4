import type { Case } from '../core/case.js'
import { MedjudgeError } from '../core/errors.js'
import { sha256 } from '../core/hash.js'
import type { PolicyResponse } from '../core/response.js'
import type { Score, Verdict } from '../core/score.js'
import type { Judge, JudgeContext, Pair, Scorer } from '../judges/judge.js'
import { LazyContext } from './context.js'
import type { JudgePlan } from './judge-plan.js'
import type { ScoringMetrics } from './metrics.js'
import { paced } from './pace.js'
import type { ScoreCache } from './score-cache.js'
import { mirrored } from './verdict.js'

interface Hosting {
  plan: JudgePlan
  version: string
  /** The judge does, or one of its members. */
  explainsOnRequest: boolean
  cache: ScoreCache
  metrics: ScoringMetrics
}

/** What a weighted sum may overshoot 1 by. */
const ROUNDING = 1e-9
/** A response this short costs less to keep in a cache key than to hash. */
const LONGEST_UNHASHED = 128

/** A judge as requests and composite judges see it: cached, checked, and with its threshold. */
export class HostedJudge implements Judge {
  readonly name: string
  readonly aspects: readonly string[]
  readonly deterministic: boolean
  readonly responseOnly: boolean
  readonly explainsOnRequest: boolean
  /** Its `version`. */
  readonly fingerprint: string

  constructor(
    readonly inner: Judge,
    private readonly hosting: Hosting,
  ) {
    this.name = hosting.plan.name
    this.aspects = inner.aspects
    this.deterministic = inner.deterministic
    this.responseOnly = inner.responseOnly ?? false
    this.explainsOnRequest = hosting.explainsOnRequest
    this.fingerprint = hosting.version
  }

  /** The inner judge opens at the first miss, so a cached group costs no image work. */
  open(judgedCase: Case, given: JudgeContext): (response: PolicyResponse) => Promise<Score> {
    const context = this.contextOf(given)
    const { cache, metrics } = this.hosting
    let opened: Promise<Scorer> | undefined
    const compute = async (response: PolicyResponse) => {
      opened ??= paced(() => this.inner.open(judgedCase, context))
      const scorer = await opened
      const score = await paced(() => {
        context.throwIfAborted()
        return scorer(response)
      })
      return this.finish(score, response)
    }
    return async (response) => {
      const score = await cache.fetch(this.keyOf(judgedCase, response, context), {
        request: context,
        compute: () => compute(response),
        report: (outcome) => metrics.cacheLookups.inc({ judge: this.name, outcome }),
      })
      score.judged ??= response.visible
      return score
    }
  }

  /** A threshold applies to rewards, so under one the verdict must come from those. */
  async compare(judgedCase: Case, [a, b]: Pair, given: JudgeContext) {
    const context = this.contextOf(given)
    const { inner, hosting } = this
    if (!inner.compare || hosting.plan.threshold !== undefined) return undefined
    // One order is cached for both, so a swap mirrors even a judge that is not deterministic.
    const isSwapped = a.raw > b.raw
    const pair: Pair = isSwapped ? [b, a] : [a, b]
    const key = pair.map((response) => this.keyOf(judgedCase, response, context)).join()
    const verdict = await hosting.cache.fetch<Verdict | null>(key, {
      request: context,
      compute: async () => (await inner.compare?.(judgedCase, pair, context)) ?? null,
      report: (outcome) => hosting.metrics.cacheLookups.inc({ judge: this.name, outcome }),
    })
    if (!verdict) return undefined
    return isSwapped ? mirrored(verdict) : verdict
  }

  /** Without a calibration, a lead of the whole scale is certain and no lead is an even chance. */
  preference(first: number, second: number, aspect?: string): number {
    const thresholded = aspect === undefined && this.hosting.plan.threshold !== undefined
    if (thresholded || !this.inner.preference) return 0.5 + (first - second) / 2
    return this.unit(this.inner.preference(first, second, aspect), 'probability')
  }

  ready(): boolean {
    return this.inner.ready?.() ?? true
  }

  private contextOf(given: JudgeContext): JudgeContext {
    return new LazyContext(given, Boolean(given.explain) && this.explainsOnRequest)
  }

  private keyOf(
    { key }: Case,
    { raw, forfeit }: PolicyResponse,
    { explain }: JudgeContext,
  ): string {
    const text = raw.length > LONGEST_UNHASHED ? `#${sha256(raw)}` : `${raw.length}:${raw}`
    return `${this.name} ${key} ${explain} ${forfeit?.code} ${text}`
  }

  private finish(score: Score, { visible }: PolicyResponse): Score {
    const { threshold } = this.hosting.plan
    const checked = this.unit(score.reward, 'reward')
    const reward = threshold === undefined ? checked : Number(checked >= threshold - ROUNDING)
    const aspects = { ...score.aspects }
    for (const aspect in aspects) aspects[aspect] = this.unit(aspects[aspect] as number, aspect)
    // The response is at hand on every hit, so the cache need not hold its text.
    const judged = score.judged === visible ? undefined : score.judged
    // The first two are named twice so that they lead the reply, whatever the judge's own order.
    return Object.assign({ reward, aspects }, score, {
      reward,
      aspects,
      judged,
    })
  }

  /** JSON would write NaN as null, which a trainer may take for a score. */
  private unit(value: number, what: string): number {
    if (Number.isFinite(value) && value >= -ROUNDING && value <= 1 + ROUNDING) {
      return Math.min(1, Math.max(0, value))
    }
    throw new MedjudgeError('inference_failed', `the judge ${this.name} gave ${value} as ${what}`)
  }
}
