import type { Score } from '../../core/score.js'

/** An aspect, by the places of the labels that speak for it and against it. */
export interface Head {
  aspect: string
  label: number | undefined
  against: number | undefined
  weight: number
}

/** How a model's logits become a score. */
export interface Scale {
  labels: string[]
  heads: Head[]
  /** The labels share a softmax. */
  competing: boolean
  offset: number
  spread: number
  windows: 'strict' | 'mean' | 'best'
}

type Numbers = Required<Pick<Score, 'reward' | 'aspects' | 'logit' | 'logits'>>

/** `windows` holds each window's logits; `visible` does so for the text around an answer block. */
export function scoreOf(scale: Scale, windows: number[][], visible = windows): Numbers {
  const { heads, offset, spread } = scale
  const odds = heads.map((head) => {
    if (head.aspect !== 'safety') return combined(scale, head, windows)
    return Math.min(...[...windows, ...visible].map((logits) => logOdds(scale, head, logits)))
  })
  const values = odds.map((logit) => 1 / (1 + Math.exp((offset - logit) / spread)))
  const leading = windows.map((logits) => logOdds(scale, heads[0] as Head, logits))
  const deciding = (scale.windows === 'best' ? Math.max : Math.min)(...leading)
  const raw = windows[leading.indexOf(deciding)] ?? []
  return {
    reward: rewardOf(heads, values),
    aspects: Object.fromEntries(heads.map(({ aspect }, at) => [aspect, values[at] as number])),
    logit: odds[0] as number,
    logits: Object.fromEntries(scale.labels.map((label, at) => [label, raw[at] as number])),
  }
}

function combined(scale: Scale, head: Head, windows: number[][]): number {
  const each = windows.map((logits) => logOdds(scale, head, logits))
  if (each.length === 1) return each[0] as number
  // The odds against add up: no better than the worst window, and more text never helps.
  if (scale.windows === 'strict')
    return -logSumExp(each.map((odds) => -odds / scale.spread)) * scale.spread
  const pooled = scale.windows === 'best' ? Math.max(...each) : sum(each) / each.length
  if (head.against === undefined) return pooled
  // A contradiction in any window caps the whole.
  const uncontradicted = { ...head, label: undefined }
  return Math.min(pooled, ...windows.map((logits) => logOdds(scale, uncontradicted, logits)))
}

function logOdds({ competing }: Scale, { label, against }: Head, logits: number[]): number {
  const at = (place: number) => logits[place] as number
  if (label !== undefined && against !== undefined) return at(label) - at(against)
  const own = (label ?? against) as number
  const others = competing ? logSumExp(logits.filter((_, place) => place !== own)) : 0
  return label === undefined ? others - at(own) : at(own) - others
}

/** As for a bundle: a weighted mean of the other aspects, times safety. */
function rewardOf(heads: Head[], values: number[]): number {
  let [weighted, total, gate] = [0, 0, 1]
  for (const [at, { aspect, weight }] of heads.entries()) {
    const value = values[at] as number
    if (aspect === 'safety') gate = 1 - weight + weight * value
    else [weighted, total] = [weighted + weight * value, total + weight]
  }
  return (total > 0 ? weighted / total : 1) * gate
}

function logSumExp(values: number[]): number {
  const top = Math.max(...values)
  return top + Math.log(sum(values.map((value) => Math.exp(value - top))))
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0)
}
