import { z } from 'zod'
import { fieldError, fieldPath, parseWith } from '../core/parse.js'
import type { JudgeKind } from '../judges/kind.js'
import type { ScoringSettings } from './settings.js'

/** A judge's config entry, validated but not yet created. */
export interface JudgePlan {
  name: string
  kindName: string
  kind: JudgeKind
  settings: unknown
  threshold: number | undefined
  members: string[]
}

const BUILT_IN = new Map([
  ['baseline', 'reward-model'],
  ['choice', 'choice'],
  ['calculation', 'calculation'],
  ['labels', 'labels'],
  ['format', 'format'],
])

/** Names go into URLs, metric labels and trainers' logs. */
const NAME = /^[A-Za-z0-9][\w.-]{0,63}$/

const commonSettings = z.looseObject({
  kind: z.string(),
  // At 0 an empty response would earn 1.
  threshold: z.number().gt(0).max(1).nullish(),
})

/** Checks every entry before any judge loads, so that a bad config stops start-up at once. */
export function planJudges(
  configured: ScoringSettings['judges'],
  kinds: Record<string, JudgeKind>,
): Map<string, JudgePlan> {
  const builtIn = [...BUILT_IN.keys()].map((name) => [name, {}])
  const entries: ScoringSettings['judges'] = { ...Object.fromEntries(builtIn), ...configured }
  const plans = new Map<string, JudgePlan>()
  for (const [name, entry] of Object.entries(entries)) {
    if (entry !== false) plans.set(name, planJudge(name, entry, kinds))
    else if (!BUILT_IN.has(name)) throw configError([name], 'only a built-in judge can be false')
  }
  for (const plan of plans.values()) checkMembers(plan, plans, [plan.name])
  return plans
}

function planJudge(name: string, entry: object, kinds: Record<string, JudgeKind>): JudgePlan {
  if (!NAME.test(name)) {
    throw configError([name], 'a name is up to 64 letters, digits, dots, hyphens and underscores')
  }
  const where = { code: 'invalid_config' as const, path: ['judges', name] }
  const common = parseWith(commonSettings, { kind: BUILT_IN.get(name), ...entry }, where)
  const { kind: kindName, threshold, ...own } = common
  const kind = Object.hasOwn(kinds, kindName) ? kinds[kindName] : undefined
  if (!kind) {
    throw configError(
      [name, 'kind'],
      `unknown kind; the kinds are ${Object.keys(kinds).join(', ')}`,
    )
  }
  const settings = parseWith(kind.settings, own, where)
  const members = kind.members?.(settings) ?? []
  return { name, kindName, kind, settings, threshold: threshold ?? undefined, members }
}

function checkMembers(plan: JudgePlan, plans: Map<string, JudgePlan>, trail: string[]): void {
  for (const name of plan.members) {
    const member = plans.get(name)
    if (!member) throw configError([plan.name], `its member ${name} is not a judge`)
    if (trail.includes(name)) {
      throw configError([name], `it is made of itself: ${[...trail, name].join(' > ')}`)
    }
    checkMembers(member, plans, [...trail, name])
  }
}

function configError(path: string[], cause: string) {
  return fieldError('invalid_config', fieldPath(['judges', ...path]), cause)
}
