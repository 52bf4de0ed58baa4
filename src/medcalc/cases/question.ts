import { describeRule } from '../describe-rule.js'
import { type Answer, instructionFor } from './answer.js'
import { type Chart, type Fact, factsOf, goesWithoutSaying, isBesideThePoint } from './facts.js'
import { writeNote } from './note.js'
import type { Random } from './random.js'

interface Wording {
  asNote: boolean
  showRule: boolean
  answer: Answer
  random: Random
}

/** A longer list of absent findings is left out. */
const MOST_LISTED_DENIALS = 10

export function writeQuestion(chart: Chart, { asNote, showRule, answer, random }: Wording): string {
  const { calculator } = chart.patients
  const { name, variant, inputs, output } = calculator
  const facts = factsOf(chart).filter((fact) => !isBesideThePoint(fact, chart.values))
  const needed = facts.filter(({ input }) => inputs.includes(input))
  const { text, told } = asNote ? writeNote(chart, facts, random) : writeList(needed, random)
  const isComplete = inputs.every((input) => told.some((fact) => fact.input === input))
  const isNamed = name.toLowerCase().includes(output.label.toLowerCase())

  const task = [
    `Calculate: ${name}.`,
    !isNamed && `Report: ${output.label}.`,
    variant && `Variant: ${variant}`,
    !isComplete && 'Anything that is not mentioned is absent, or does not count.',
  ]
  const rule = showRule && ['Rule:', ...describeRule(calculator)].join('\n')
  return [text, task.filter(Boolean).join('\n'), rule, instructionFor(calculator, answer)]
    .filter(Boolean)
    .join('\n\n')
}

function writeList(facts: Fact[], random: Random) {
  const isLong = facts.filter(goesWithoutSaying).length > MOST_LISTED_DENIALS
  const short = facts.filter((fact) => !isLong || !goesWithoutSaying(fact))
  const told = short.length > 0 ? short : facts
  const person = told.filter(({ input }) => input.name === 'age' || input.name === 'sex')
  const ordered = [...person, ...random.shuffled(told.filter((fact) => !person.includes(fact)))]
  return { text: ordered.map(({ input, text }) => `- ${input.label}: ${text}`).join('\n'), told }
}
