import { type AnswerSyntax, type Reading, readFinalAnswer } from './final-answer.js'
import { plainText } from './plain-text.js'
import { type Quantity, type QuantityOptions, quantityMentions } from './quantity-mentions.js'
import { statedResult } from './stated-result.js'

/** A rounded repeat, as in "0.833 (0.8)", is no second answer, but "1 or 1.4" is. */
const MOST_ROUNDING = 0.05

export function quantityReader(options: QuantityOptions): (text: string) => Reading<Quantity> {
  const { units, isScore } = options
  const { expected } = units

  const fits = ({ value, unit }: Quantity): boolean => {
    if (!unit) return true
    const wanted = expected ?? (isScore ? 'points' : unit)
    return units.convert(value, unit, wanted) !== undefined
  }
  const rivals = (first: Quantity, second: Quantity): boolean => {
    if (!first.unit && second.unit === '%' && isScore) return false
    const from = second.unit ?? expected
    const to = first.unit ?? expected
    if (!from || !to) return differ(first, second) && !isPercentOf(first, second)
    const [value, edge] = [second.value, second.value + second.slack].map((each) =>
      units.convert(each, from, to),
    )
    // A length beside a mass is another fact, not another answer.
    if (value === undefined || edge === undefined) return false
    return differ(first, { value, slack: Math.abs(edge - value) })
  }
  const syntax: AnswerSyntax<Quantity> = {
    mentions: (text) => quantityMentions(text, options),
    rivals,
    implied: (candidates) => statedResult(candidates, { rivals, fits }),
    preferred: (values) => values.find(fits),
  }
  return (text) => readFinalAnswer(plainText(text), syntax)
}

function differ(first: Quantity, second: Quantity): boolean {
  const size = Math.max(Math.abs(first.value), Math.abs(second.value))
  // Conversion factors are often rounded too, to about three figures.
  const rounding =
    Math.max(first.slack, second.slack) + (first.unit === second.unit ? 0 : size * 0.002)
  return (
    Math.abs(first.value - second.value) > Math.min(rounding, size * MOST_ROUNDING) + size * 1e-9
  )
}

function isPercentOf(first: Quantity, second: Quantity): boolean {
  const [percent, fraction] = first.unit === '%' ? [first, second] : [second, first]
  if (percent.unit !== '%' || fraction.unit) return false
  return !differ(fraction, { value: percent.value / 100, slack: percent.slack / 100 })
}
