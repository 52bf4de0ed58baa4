import type { Calculator, Input } from '../calculator.js'
import { dayNumber } from '../dates.js'
import { type Conditions, findConditions } from './conditions.js'
import { drawEarlierDay, drawValue, type Tendency } from './draw-value.js'
import type { Split } from './options.js'
import { constraintRules, physiologyRules, type Rule } from './plausibility.js'
import { findPopulation, type Population } from './population.js'
import { Random } from './random.js'
import { splitter } from './split.js'
import { tryCalculation, type Values } from './values.js'

const MAX_REPAIRS = 80
const PROBES = 400
/** However long the list, the sickest patients have about this many of its findings. */
const MOST_FINDINGS = 4.5
const USUAL_OPTIONAL_INPUTS = 2.5
const FIRST_DAY = dayNumber('2012-01-01') as number
const LAST_DAY = dayNumber('2027-12-31') as number

const known = new WeakMap<Calculator, Patients>()

/** The patients that one calculator can be asked about. */
export class Patients {
  readonly population: Population
  readonly conditions: Conditions
  /** The calculator's inputs, and any age and sex that were added for the story. */
  readonly inputs: Input[]
  private readonly rules: Rule[]
  private sideOf: ((values: Values) => Split) | undefined

  static of(calculator: Calculator): Patients {
    const patients = known.get(calculator) ?? new Patients(calculator)
    known.set(calculator, patients)
    return patients
  }

  private constructor(readonly calculator: Calculator) {
    this.population = findPopulation(calculator)
    this.conditions = findConditions(calculator)
    this.inputs = [...this.population.extras, ...calculator.inputs]
    this.rules = [...constraintRules(calculator), ...this.attainable(physiologyRules(this.inputs))]
  }

  splitOf(values: Values): Split {
    this.sideOf ??= splitter(this.calculator)
    return this.sideOf(values)
  }

  /** One try at a plausible patient. When it fails, it says why. */
  draw(random: Random, atThresholds = false): Values | string {
    const tendency = this.drawTendency(random, atThresholds)
    const values: Values = new Map()
    const needed = new Set<string>()
    // Only the values behind a broken rule are drawn again, so that many rules cost little.
    let faulty = this.inputs
    for (let repair = 0; repair < MAX_REPAIRS; repair += 1) {
      this.fill(values, faulty, tendency, needed)
      const broken = this.rules.find((rule) => !rule.holds(values))
      faulty = this.inputs.filter(({ name }) => broken?.names.includes(name))
      if (broken) continue

      const result = tryCalculation(this.calculator, values)
      if (!(result instanceof Error)) return values
      faulty = this.inputs.filter(
        ({ name }) => result.field === `inputs.${name}` && !values.has(name),
      )
      if (faulty.length === 0) return result.message
      for (const { name } of faulty) needed.add(name)
    }
    return `no plausible values of ${faulty.map(({ name }) => name).join(', ')} were found`
  }

  private drawTendency(random: Random, atThresholds: boolean): Tendency {
    const severity = random.between(atThresholds ? 0.3 : 0, 1)
    const findings = this.inputs.filter(({ type }) => type === 'boolean').length
    const graded = this.calculator.type === 'scale'
    return {
      random,
      severity,
      findingChance: (0.15 + 0.85 * severity) * Math.min(0.8, MOST_FINDINGS / findings),
      abnormalChance: this.population.adult ? (graded ? 0.15 + 0.7 * severity : 0.65) : 1,
      graded,
      today: random.integer(FIRST_DAY, LAST_DAY),
      thresholds: atThresholds ? this.conditions.thresholds : undefined,
    }
  }

  private fill(values: Values, inputs: Input[], tendency: Tendency, needed: Set<string>): void {
    const { random } = tendency
    const mayLack = (input: Input) => input.optional && input.default === undefined
    const presence = Math.min(0.7, USUAL_OPTIONAL_INPUTS / this.inputs.filter(mayLack).length)
    const latest = random.pick(inputs.filter(({ type }) => type === 'date'))
    for (const input of inputs) {
      const { name, type } = input
      if (mayLack(input) && !needed.has(name) && !random.chance(presence)) values.delete(name)
      else if (type === 'date' && input !== latest) values.set(name, drawEarlierDay(tendency))
      else if (name === 'sex' && input.shared && this.population.sex)
        values.set(name, this.population.sex)
      else values.set(name, drawValue(input, tendency))
    }
  }

  /** A calculator's own ranges outrank general physiology: a rule that they exclude is dropped. */
  private attainable(rules: Rule[]): Rule[] {
    const random = new Random('probe')
    return rules.filter((rule) => {
      const inputs = this.inputs.filter(({ name }) => rule.names.includes(name))
      let held = 0
      for (let probe = 0; probe < PROBES && held < PROBES / 100; probe += 1) {
        const values: Values = new Map()
        this.fill(values, inputs, this.drawTendency(random, false), new Set(rule.names))
        if (rule.holds(values)) held += 1
      }
      return held >= PROBES / 100
    })
  }
}
