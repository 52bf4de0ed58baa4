import type { AnswerKind } from '../core/case.js'
import type { Expression } from './expression/compile.js'
import type { Example } from './format.js'

export type Interval = [low: number, high: number]

interface InputBase {
  name: string
  label: string
  /** The dictionary entry that it is, or is based on. */
  shared?: string
  /** May be left out, unless the formula turns out to need it. */
  optional: boolean
  /** The only sex for which a generated patient has it. */
  onlyFor?: 'female' | 'male'
}

export interface NumberInput extends InputBase {
  type: 'number'
  /** The unit that formulas see, and that a bare number is taken to be in. */
  unit?: string
  analyte?: string
  /** Plausible values, from which cases are drawn. */
  range: Interval
  /** Possible values; any other is refused. */
  limits: Interval
  /** How many a chart would show. */
  decimals: number
  integer: boolean
  default?: number
}

export interface BooleanInput extends InputBase {
  type: 'boolean'
  default?: boolean
}

export interface Option {
  key: string
  label: string
  /** What the option counts as in arithmetic: its points, or its coefficient. */
  value?: number
}

export interface ChoiceInput extends InputBase {
  type: 'choice'
  options: Option[]
  default?: string
}

/** Given as YYYY-MM-DD. Formulas see a count of days. */
export interface DateInput extends InputBase {
  type: 'date'
  default?: undefined
}

export type Input = NumberInput | BooleanInput | ChoiceInput | DateInput

export function isRequired(input: Input): boolean {
  return !input.optional && input.default === undefined
}

export interface Constraint {
  rule: Expression
  message: string
}

export interface NamedStep {
  name: string
  label: string
  formula: Expression
  unit?: string
}

export interface Band<Outcome> {
  /** As written: `>= 75` or `else`. */
  text: string
  /** Absent for `else`. */
  threshold?: number
  matches(value: number): boolean
  outcome: Outcome
}

/** Earns nothing unless `when` holds; then `points`, or the value of `of`, or its band's points. */
export interface PointItem {
  label: string
  when?: Expression
  points?: number
  of?: Expression
  bands?: Band<number>[]
}

export interface Output {
  label: string
  kind: AnswerKind
  unit?: string
  analyte?: string
  decimals: number
  /** Plausible results, for generated cases. */
  range?: Interval
}

export interface Calculator {
  id: string
  specialty: string
  name: string
  type: 'formula' | 'scale'
  variant?: string
  citation?: string
  /** The rows of MedCalc-Env's catalogue that it covers. */
  medcalcEnv: { formulas: number[]; scales: number[] }
  inputs: Input[]
  /** Its own, and those of the dictionary whose inputs it has. */
  constraints: Constraint[]
  steps: NamedStep[]
  /** Empty unless it is a scale. Their sum is `total`. */
  points: PointItem[]
  formula: Expression
  output: Output
  interpretation?: Band<string>[]
  examples: Example[]
}
