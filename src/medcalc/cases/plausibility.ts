import type { Calculator, Input } from '../calculator.js'
import { compileExpression, type Expression, UndefinedResult } from '../expression/compile.js'
import { ExpressionError } from '../expression/parse.js'
import { PHYSIOLOGY } from './physiology.js'
import { meansPregnancy } from './population.js'
import { inSharedUnit, isShared } from './shared-inputs.js'
import type { Values } from './values.js'

export interface Rule {
  /** The inputs to draw again when it is broken. */
  names: string[]
  holds(values: Values): boolean
}

const OLDEST_MOTHER = 46
const YOUNGEST_MOTHER = 16

/** The calculator's own constraints, which the engine enforces. */
export function constraintRules({ constraints }: Calculator): Rule[] {
  return constraints.map(({ rule }) => toRule(rule, (_, value) => value))
}

/** `inputs` includes any age and sex that were added for the story. */
export function physiologyRules(inputs: Input[]): Rule[] {
  const byName = new Map(inputs.map((input) => [input.name, input]))
  const variables = new Map(
    inputs.flatMap((input) => (input.type === 'date' ? [] : [[input.name, input] as const])),
  )
  const inRuleUnit = (name: string, value: number) => {
    const input = byName.get(name)
    return input?.type === 'number' && isShared(input)
      ? (inSharedUnit(input, value) ?? value)
      : value
  }
  const sources = [...PHYSIOLOGY, ...inputs.flatMap(sexAndAgeRules)]
  return sources.flatMap((source) => {
    try {
      return toRule(compileExpression(source, variables), inRuleUnit)
    } catch (error) {
      // The rule is about inputs that this calculator lacks.
      if (error instanceof ExpressionError) return []
      throw error
    }
  })
}

/** The one sex for which a patient may have this input. */
export function onlySex(input: Input): Input['onlyFor'] {
  return input.onlyFor ?? (meansPregnancy(input) ? 'female' : undefined)
}

function sexAndAgeRules(input: Input): string[] {
  const sex = onlySex(input)
  const isThere = input.type === 'boolean' ? input.name : `given(${input.name})`
  return [
    ...(sex ? [`not ${isThere} or sex == '${sex}'`] : []),
    ...(meansPregnancy(input)
      ? [`not ${isThere} or ${YOUNGEST_MOTHER} <= age <= ${OLDEST_MOTHER}`]
      : []),
  ]
}

class Absent extends Error {}
const ABSENT = new Absent()

function toRule(rule: Expression, inRuleUnit: (name: string, value: number) => number): Rule {
  const holds = (values: Values) => {
    const get = (name: string) => {
      const value = values.get(name)
      if (value === undefined) throw ABSENT
      return typeof value === 'number' ? inRuleUnit(name, value) : value
    }
    try {
      return rule.evaluate({ has: (name) => values.has(name), get }) === 1
    } catch (error) {
      // A rule says nothing about a value that the patient does not have.
      if (error === ABSENT) return true
      if (error instanceof UndefinedResult) return false
      throw error
    }
  }
  return { names: rule.names, holds }
}
