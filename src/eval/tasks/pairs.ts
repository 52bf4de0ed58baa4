import type { Preference, Winner } from '../../core/score.js'
import type { BriefVerdict, Caller } from '../calls/caller.js'
import { type Item, labelsOf } from '../item.js'
import type { EvalOptions } from '../options.js'
import type { FigureKey } from '../report/report.js'
import { credit, isFlat, mean, pairAccuracy } from '../statistics/ranking.js'
import { FROM_FILE } from '../subjects.js'
import type { Judged, Measuring, Task } from '../task.js'
import { baselineScores, each } from './group-scores.js'
import { aspectNamed, LabelScales } from './label-scales.js'

/** As the file orders the pair, and the other way round. */
export type BothOrders = [given: BriefVerdict | undefined, swapped: BriefVerdict | undefined]

/** Two verdicts, both with A and B as the file has them. */
type Opinion = readonly [subject: string, orders: Preference[]]

const MIRROR = { A: 'B', B: 'A', tie: 'tie' } as const

/** A judge compares each pair in both orders. */
export class PairsTask implements Task<BothOrders> {
  protected readonly scales: LabelScales

  constructor(protected readonly options: EvalOptions) {
    this.scales = new LabelScales(options.target)
  }

  observe(item: Item): void {
    this.scales.observe(item)
  }

  headline(): FigureKey {
    return { measure: 'pair_accuracy', aspect: this.scales.target }
  }

  async ask(item: Item, caller: Caller): Promise<BothOrders> {
    const [a = '', b = ''] = item.responses.map(({ text }) => text)
    return [await caller.compare(item, a, b), await caller.compare(item, b, a)]
  }

  measure(item: Item, judged: Judged<BothOrders>[], measuring: Measuring): void {
    const { sheet } = measuring
    const { target, aspects } = this.scales
    const overall = opinions(judged, (verdict) => verdict)
    const baselines = baselineScores(item, measuring)
    for (const aspect of aspects) {
      const label = winnerOf(item, aspect)
      if (!label) continue
      const trivial = each(
        baselines,
        (scores) => pairAccuracy(labelsOf(item, aspect), scores)?.mean,
      )
      const accuracy = (held: Opinion[]) => [
        ...eachOpinion(held, ({ winner }) => creditFor(winner, label)),
        ...trivial,
      ]
      const slices = aspect === target ? item.slices : undefined
      sheet.record('pair_accuracy', accuracy(overall), { aspect, slices })
      const own = opinions(judged, (verdict) => aspectNamed(verdict.aspects, aspect))
      if (own.length > 0) sheet.record('aspect_accuracy', accuracy(own), { aspect })
      const closest = opinions(judged, (verdict) => aspectNamed(verdict.aspects, aspect) ?? verdict)
      sheet.record(
        'ties',
        eachOpinion(closest, ({ winner }) => Number(winner === 'tie')),
        { aspect },
      )
      if (aspect === target) {
        const gains = accuracy(overall).map(([name, right = 0.5]) => [name, right - 0.5] as const)
        sheet.record('best_of_n_gain', gains, { aspect })
      }
    }
    sheet.record(
      'position_consistency',
      judged.map(({ subject, outcome }) => [subject.name, consistency(outcome)]),
    )
    this.measureHabits(item, overall, measuring)
    sheet.record(
      'failures',
      judged.map(({ subject, outcome }) => [subject.name, Number(!outcome.every(Boolean))]),
    )
    this.measureTarget(judged, overall, measuring)
  }

  /** Indecision, and bias to length. */
  private measureHabits(item: Item, overall: Opinion[], { sheet }: Measuring): void {
    const { flatMargin } = this.options
    sheet.record(
      'flat_groups',
      eachOpinion(overall, ({ probability }) => Number(isFlat([probability, 0.5], flatMargin))),
    )

    const [a = 0, b = 0] = item.responses.map(({ text }) => text.trim().length)
    if (a === b) return
    const longerWins = (winners: (Winner | undefined)[]) => {
      const decided = winners.filter((winner) => winner === 'A' || winner === 'B')
      return decided.length > 0
        ? mean(decided.map((winner) => Number((winner === 'A') === a > b)))
        : undefined
    }
    sheet.record('longer_wins', [
      ...overall.map(
        ([name, orders]) => [name, longerWins(orders.map(({ winner }) => winner))] as const,
      ),
      [FROM_FILE.labels, longerWins([winnerOf(item, this.scales.target)])],
    ])
  }

  private measureTarget(judged: Judged<BothOrders>[], overall: Opinion[], measuring: Measuring) {
    const { target: aspect } = this.scales
    for (const { subject, item } of judged) {
      const label = winnerOf(item, aspect)
      const opinion = overall.find(([name]) => name === subject.name)
      if (!label || !opinion) continue
      const chanceOfA = mean(opinion[1].map(({ probability }) => probability))
      const chance = label === 'A' ? chanceOfA : 1 - chanceOfA
      measuring.sheet.calibrate(subject.name, Math.max(chance, 1 - chance), credit(chance, 0.5))
      if (chance > 0.5) continue
      const responses = item.responses.map(({ text }, index) => {
        const good = (label === 'A') === (index === 0)
        const given = (good ? chance : 1 - chance).toFixed(3)
        return {
          title: `${good ? 'preferred' : 'not preferred'}; the judge gives it ${given}`,
          text,
          good,
        }
      })
      measuring.findings.miss(item, { subject: subject.name, severity: 1 - 2 * chance, responses })
    }
  }
}

/** Undefined where the labels tie, or are absent. */
export function winnerOf(item: Item, aspect: string): 'A' | 'B' | undefined {
  const [a = 0, b = 0] = labelsOf(item, aspect)
  return a === b ? undefined : a > b ? 'A' : 'B'
}

/** A generative judge averages both orders itself, and warns when its model's two differed. */
function consistency([given, swapped]: BothOrders): number | undefined {
  if (!given || !swapped) return undefined
  const wavered = [...given.warnings, ...swapped.warnings].includes('order_sensitive')
  return Number(!wavered && given.winner === MIRROR[swapped.winner])
}

function creditFor(winner: Winner, label: Winner): number {
  return winner === 'tie' ? 0.5 : Number(winner === label)
}

/** Of the subjects that gave a verdict in both orders. */
function opinions(
  judged: Judged<BothOrders>[],
  select: (verdict: BriefVerdict) => Preference | undefined,
): Opinion[] {
  return judged.flatMap(({ subject, outcome }) => {
    const [given, swapped] = outcome.map((verdict) => verdict && select(verdict))
    if (!given || !swapped) return []
    const mirrored = { winner: MIRROR[swapped.winner], probability: 1 - swapped.probability }
    return [[subject.name, [given, mirrored]] as const]
  })
}

/** A statistic's mean over the two orders. */
function eachOpinion(held: Opinion[], statistic: (preference: Preference) => number) {
  return held.map(([subject, orders]) => [subject, mean(orders.map(statistic))] as const)
}
