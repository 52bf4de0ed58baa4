import { blendKind } from './blend.js'
import { calculationKind } from './calculation.js'
import { cascadeKind } from './cascade.js'
import { choiceKind } from './choice.js'
import { formatKind } from './format.js'
import type { JudgeKind } from './kind.js'
import { labelsKind } from './labels.js'
import { rewardModelKind } from './reward-model.js'
import { upstreamKind } from './upstream.js'
import { vlmKind } from './vlm.js'

/** Every `kind` that a config may name. */
export const JUDGE_KINDS: Record<string, JudgeKind> = {
  'reward-model': rewardModelKind,
  choice: choiceKind,
  calculation: calculationKind,
  labels: labelsKind,
  format: formatKind,
  blend: blendKind,
  vlm: vlmKind,
  upstream: upstreamKind,
  cascade: cascadeKind,
}
