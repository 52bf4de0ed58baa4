import { MedjudgeError } from '../core/errors.js'
import { hashValue } from '../core/hash.js'
import { fieldError, shortName } from '../core/parse.js'
import type { JudgeEnvironment, JudgeKind } from '../judges/kind.js'
import { HostedJudge } from './hosted-judge.js'
import { type JudgePlan, planJudges } from './judge-plan.js'
import type { ScoringMetrics } from './metrics.js'
import type { JudgeDescription } from './reply-schema.js'
import { ScoreCache } from './score-cache.js'
import type { ScoringSettings } from './settings.js'

/** Raise it with any change outside the judges, such as to unwrapping, that can move a score. */
const SCORING_REVISION = 1
const VERSION_LENGTH = 16

interface JudgeSetOptions {
  settings: ScoringSettings
  kinds: Record<string, JudgeKind>
  environment: Omit<JudgeEnvironment, 'name' | 'member'>
  metrics: ScoringMetrics
}

/** The configured judges. Each loads when it is first needed, or when all are warmed. */
export class JudgeSet {
  private readonly plans: Map<string, JudgePlan>
  private readonly defaultName: string
  private readonly cache: ScoreCache
  private readonly loading = new Map<string, Promise<HostedJudge>>()
  private readonly loaded = new Map<string, HostedJudge>()
  private closing: Promise<void> | undefined

  constructor(private readonly options: JudgeSetOptions) {
    const { judges, default_judge, cache_bytes } = options.settings
    this.plans = planJudges(judges, options.kinds)
    this.defaultName = default_judge ?? 'baseline'
    this.cache = new ScoreCache(cache_bytes)
    if (default_judge !== undefined && !this.plans.has(default_judge)) {
      throw fieldError('invalid_config', 'default_judge', this.noSuchJudge(default_judge))
    }
  }

  /** The name of the judge that a case goes to. */
  resolve(selected: string | undefined): string {
    return this.planOf(selected ?? this.defaultName).name
  }

  get(name: string): Promise<HostedJudge> {
    if (this.closing) throw new MedjudgeError('overloaded', 'the service is shutting down')
    const loading = this.loading.get(name) ?? this.load(this.planOf(name))
    this.loading.set(name, loading)
    return loading
  }

  /** Spares a request the wait of `get`, once there is nothing to wait for. */
  ifLoaded(name: string): HostedJudge | undefined {
    return this.closing ? undefined : this.loaded.get(name)
  }

  async warm(): Promise<void> {
    await Promise.all([...this.plans.keys()].map((name) => this.get(name)))
  }

  /** The judges that are loading, or cannot take work for now. */
  notReady(): string[] {
    return [...this.plans.keys()].filter((name) => !this.loaded.get(name)?.ready())
  }

  describe(): Promise<JudgeDescription[]> {
    const described = [...this.plans.values()].map(async (plan) => {
      const { name, kindName, threshold, members } = plan
      const judge = await this.get(name)
      return {
        name,
        kind: kindName,
        version: judge.fingerprint,
        default: name === this.defaultName,
        deterministic: judge.deterministic,
        aspects: [...judge.aspects],
        ...(threshold === undefined ? {} : { threshold }),
        ...(members.length === 0 ? {} : { members }),
        details: { ...judge.inner.details },
      }
    })
    return Promise.all(described)
  }

  close(): Promise<void> {
    this.closing ??= Promise.allSettled(this.loading.values()).then(async () => {
      await Promise.all([...this.loaded.values()].map(({ inner }) => inner.close?.()))
    })
    return this.closing
  }

  private planOf(name: string): JudgePlan {
    const plan = this.plans.get(name)
    if (!plan) throw fieldError('unknown_judge', 'judge', this.noSuchJudge(name))
    return plan
  }

  private noSuchJudge(name: string): string {
    return `no judge is named ${shortName(name)}; the judges are ${[...this.plans.keys()].join(', ')}`
  }

  private async load(plan: JudgePlan): Promise<HostedJudge> {
    const { environment, settings, metrics } = this.options
    const { name, kind, kindName, threshold } = plan
    const members = await Promise.all(plan.members.map((member) => this.get(member)))
    const member = (wanted: string) => {
      const found = members.find((each) => each.name === wanted)
      if (!found) throw new Error(`${name} did not declare ${wanted} as a member`)
      return found
    }
    const judge = await create(plan, { ...environment, name, member })
    const version = hashValue({
      revision: SCORING_REVISION,
      markers: settings.reasoning_markers,
      kind: kindName,
      settings: kind.versioned ? kind.versioned(plan.settings) : plan.settings,
      threshold,
      fingerprint: judge.fingerprint,
      members: members.map(({ fingerprint }) => fingerprint),
    }).slice(0, VERSION_LENGTH)
    const explainsOnRequest = [judge, ...members].some((each) => each.explainsOnRequest)
    const hosted = new HostedJudge(judge, {
      plan,
      version,
      explainsOnRequest,
      cache: this.cache,
      metrics,
    })
    this.loaded.set(name, hosted)
    metrics.judgeLoaded(hosted, kindName, judge.details?.provider)
    return hosted
  }
}

async function create({ name, kind, settings }: JudgePlan, environment: JudgeEnvironment) {
  try {
    return await kind.create(settings, environment)
  } catch (error) {
    const field = `judges.${name}`
    if (error instanceof MedjudgeError && error.field?.startsWith(field)) throw error
    const cause = error instanceof Error ? error.message : String(error)
    throw new MedjudgeError('invalid_config', `${field}: ${cause}`, { field, cause: error })
  }
}
