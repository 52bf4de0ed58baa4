import { MedjudgeError } from '../../core/errors.js'
import { hashValue } from '../../core/hash.js'
import type { Calculator } from '../calculator.js'
import type { Value } from '../expression/compile.js'
import type { CalculatorLibrary } from '../library.js'
import { type Answer, answerTo, isPlausibleResult, type Margin } from './answer.js'
import type { Chart } from './facts.js'
import { marginOf } from './margin.js'
import type { Split, StreamOptions } from './options.js'
import { mixUnits, type Quantity } from './other-units.js'
import { Patients } from './patients.js'
import { writeQuestion } from './question.js'
import { Random } from './random.js'
import { hasOtherUnits, selectCalculators } from './selection.js'
import { toInputs, tryCalculation } from './values.js'

export interface GeneratedCase {
  /** A /score body that lacks only `responses`. */
  case: Answer & { question: string; judge: 'calculation' }
  /** Where it came from. `inputs` is what the question shows, as the calculator takes it. */
  details: { index: number; split: Split; calculator: string; inputs: Record<string, Value> }
}

/** Raise it whenever a change to this folder alters the cases that a seed gives. */
const REVISION = 1
const USUAL_RULE_SHARE = 0.25
const MAX_ATTEMPTS = 1500
/** After this many, a patient none of whose values can fairly be converted is accepted. */
const ATTEMPTS_AT_CONVERSION = 200

/** An endless, seeded sequence of problems. Any one can be had without making those before it. */
export class CaseStream {
  /** Equal versions and options give equal cases. */
  readonly version: string
  readonly calculators: readonly Calculator[]
  private round: { number: number; order: Calculator[] } | undefined

  constructor(
    library: CalculatorLibrary,
    private readonly options: StreamOptions,
  ) {
    this.version = hashValue([REVISION, library.fingerprint]).slice(0, 16)
    this.calculators = selectCalculators(library, options)
  }

  at(index: number): GeneratedCase {
    const { seed, split, distractors, rule_share, relative_tolerance } = this.options
    const calculator = this.calculatorAt(index)
    const random = new Random('case', String(seed), split, index, calculator.id)
    const margin = marginOf(calculator, relative_tolerance)
    const { chart, calculation } = this.drawChart(calculator, margin, random)
    const answer = answerTo(calculator, calculation, { margin, relative: relative_tolerance })
    // Nobody can be expected to know a rule that has no published source.
    const showRule = random.chance(rule_share ?? (calculator.citation ? USUAL_RULE_SHARE : 1))
    const question = writeQuestion(chart, { asNote: distractors, showRule, answer, random })
    const inputs = toInputs(calculator.inputs, chart.values)
    for (const [name, { text, unit }] of chart.restated) inputs[name] = `${text} ${unit}`
    return {
      case: { question, judge: 'calculation', ...answer },
      details: { index, split, calculator: calculator.id, inputs },
    }
  }

  /** Each round holds every calculator once, so even a short test set is balanced. */
  private calculatorAt(index: number): Calculator {
    const { calculators, options } = this
    const number = Math.floor(index / calculators.length)
    if (this.round?.number !== number) {
      const random = new Random('round', String(options.seed), options.split, number)
      this.round = { number, order: random.shuffled(calculators) }
    }
    return this.round.order[index % calculators.length] as Calculator
  }

  private drawChart(calculator: Calculator, margin: Margin, random: Random) {
    const { split, mixed_units, multi_condition } = this.options
    const patients = Patients.of(calculator)
    const converts = mixed_units && hasOtherUnits(calculator)
    let obstacle = ''
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt += 1) {
      const values = patients.draw(random, multi_condition)
      if (typeof values === 'string') {
        obstacle ||= values
        continue
      }
      const restated = converts
        ? mixUnits({ calculator, values, margin }, random)
        : new Map<string, Quantity>()
      if (converts && restated.size === 0 && attempt < ATTEMPTS_AT_CONVERSION) continue
      if (patients.splitOf(values) !== split) continue
      const calculation = tryCalculation(calculator, values)
      if (!(calculation instanceof Error) && isPlausibleResult(calculator, calculation)) {
        const chart: Chart = { patients, values, restated }
        return { chart, calculation }
      }
      obstacle = 'its results fall outside output.range'
    }
    const cause = obstacle || 'it has too few distinct patients to fill both splits'
    throw new MedjudgeError('invalid_request', `${calculator.id} gives no ${split} case: ${cause}`)
  }
}
