import { type Item, labelsOf } from '../item.js'
import { LabelScales } from '../tasks/label-scales.js'

export interface RatedAnswers {
  right: string[]
  wrong: string[]
}

/** Only the two ends of the file's scale are sure enough to count as right and as wrong. */
export class Ratings {
  private readonly scales: LabelScales

  constructor(private readonly wanted: string | undefined) {
    this.scales = new LabelScales(wanted)
  }

  observe(item: Item): void {
    this.scales.observe(item)
  }

  answersOf(item: Item): RatedAnswers {
    const { scales, wanted } = this
    if (scales.aspects.length === 0 && !wanted) return { right: [], wrong: [] }
    const aspect = !wanted && scales.aspects.includes('accuracy') ? 'accuracy' : scales.target
    const labels = labelsOf(item, aspect)
    const at = (end: number) =>
      item.responses.flatMap(({ text }, index) => {
        const label = labels[index]
        return (label !== undefined && scales.scaled(aspect, label) === end && text.trim()) || []
      })
    return { right: at(1), wrong: at(0) }
  }
}
