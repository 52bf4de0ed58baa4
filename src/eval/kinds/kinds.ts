import { fieldError } from '../../core/parse.js'
import type { EvalOptions } from '../options.js'
import type { EvalKind } from '../task.js'
import { classesKind } from './classes.js'
import { mcqKind } from './mcq.js'
import { medRewardBenchKind } from './med-rewardbench.js'
import { medcalcKind } from './medcalc.js'
import { pairsKind } from './pairs.js'
import { ratedKind } from './rated.js'
import { rexInTheWildKind } from './rexinthewild.js'
import { rolloutsKind } from './rollouts.js'

/** Every KIND that `medjudge eval` takes. */
export const EVAL_KINDS: Record<string, EvalKind> = {
  rated: ratedKind,
  pairs: pairsKind,
  mcq: mcqKind,
  classes: classesKind,
  rollouts: rolloutsKind,
  'med-rewardbench': medRewardBenchKind,
  rexinthewild: rexInTheWildKind,
  medcalc: medcalcKind,
}

const FLAGS = {
  target: '--target',
  answers: '--answers',
  models: '--model',
  sorter: '--sorter-model',
  showReference: '--show-reference',
  predictions: '--predictions',
} as const satisfies Partial<Record<keyof EvalOptions, string>>

/** Refuses an option that the kind would ignore. */
export function findKind(options: EvalOptions): EvalKind {
  const kind = Object.hasOwn(EVAL_KINDS, options.kind) && EVAL_KINDS[options.kind]
  if (!kind) {
    const cause = `is no kind; the kinds are ${Object.keys(EVAL_KINDS).join(', ')}`
    throw fieldError('invalid_request', options.kind, cause)
  }
  for (const name of Object.keys(FLAGS) as (keyof typeof FLAGS)[]) {
    const isSet = [options[name]].flat().some(Boolean)
    if (isSet && !kind.takes.includes(name)) {
      throw fieldError('invalid_request', FLAGS[name], `does not apply to ${options.kind}`)
    }
  }
  return kind
}
