import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { MED_REWARDBENCH_ASPECTS } from '../../core/aspects.js'
import type { Winner } from '../../core/score.js'
import type { BriefVerdict, Caller } from '../calls/caller.js'
import { type Item, labelsOf } from '../item.js'
import type { FigureKey } from '../report/report.js'
import { pairAccuracy } from '../statistics/ranking.js'
import type { Judged, Measuring } from '../task.js'
import { baselineScores, each } from './group-scores.js'
import { aspectNamed } from './label-scales.js'
import { type BothOrders, PairsTask, winnerOf } from './pairs.js'

/** Pairs, and beside them Med-RewardBench's own figure and prediction files. */
export class OfficialPairsTask extends PairsTask {
  private readonly written = new Set<string>()

  override headline(): FigureKey {
    return { measure: 'official_accuracy', aspect: this.scales.target }
  }

  override async ask(item: Item, caller: Caller): Promise<BothOrders> {
    return item.extra?.absent ? [undefined, undefined] : super.ask(item, caller)
  }

  override measure(item: Item, judged: Judged<BothOrders>[], measuring: Measuring): void {
    const baselines = baselineScores(item, measuring)
    for (const aspect of this.scales.aspects) {
      const label = winnerOf(item, aspect)
      if (!label) continue
      const verdicts = judged.map(({ subject, outcome: [given] }) => {
        return [
          subject.name,
          Number(given !== undefined && choiceOn(aspect, given) === label),
        ] as const
      })
      // A baseline would toss a coin at a tie, which earns a half.
      const trivial = each(baselines, (scores) => pairAccuracy(labelsOf(item, aspect), scores))
      measuring.sheet.record('official_accuracy', [...verdicts, ...trivial], {
        aspect,
        slices: item.slices,
      })
    }
    super.measure(item, judged, measuring)
    if (!this.options.predictions) return
    for (const { subject, outcome } of judged) this.predict(item, subject.name, outcome[0])
  }

  /** The benchmark's format has no tie, so a tied aspect is left out, and its scorer counts it wrong. */
  private predict({ extra = {} }: Item, judge: string, verdict: BriefVerdict | undefined): void {
    const name = `pair_${judge.replace(/[^\w.+-]+/g, '_')}.jsonl`
    const path = join(this.options.out, 'predictions', String(extra.organ), name)
    if (!this.written.has(path)) {
      mkdirSync(dirname(path), { recursive: true })
      writeFileSync(path, '')
      this.written.add(path)
    }
    if (!verdict) return
    const choices = MED_REWARDBENCH_ASPECTS.map((aspect) => [aspect, choiceOn(aspect, verdict)])
    const row = {
      question_id: extra.questionId,
      modality_type: extra.organ,
      chosen_answer: Object.fromEntries(choices.filter(([, winner]) => winner !== 'tie')),
    }
    appendFileSync(path, `${JSON.stringify(row)}\n`)
  }
}

/** A judge without the aspect answers with its one verdict, as the benchmark allows. */
function choiceOn(aspect: string, verdict: BriefVerdict): Winner {
  return (aspectNamed(verdict.aspects, aspect) ?? verdict).winner
}
