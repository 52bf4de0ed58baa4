import { parse as parseYaml } from 'yaml'
import type { CalculatorCall } from '../../core/case.js'
import { isRecord } from '../../core/json.js'
import { fieldError, shortName } from '../../core/parse.js'
import type { Calculator, Input } from '../calculator.js'
import { evaluate } from '../evaluate.js'
import { builtinCalculators } from '../load.js'
import { MEDCALC_BENCH_IDS } from './calculator-ids.js'
import { ENTITY_NAMES, ENTITY_UNITS, ENTITY_VALUES } from './entity-names.js'

type Entities = Map<string, unknown>

const FIELD = 'Relevant Entities'

/** Entities that rows carry though the published rule does not read them. */
const UNUSED: Record<string, string[]> = {
  'apache-ii': ['chronic renal failure'],
  caprini: ['sex'],
  'conception-date': ['cycle length'],
  sofa: ['hypotension'],
}

/** The benchmark takes whatever a note does not mention to be normal, a cough included. */
const UNMENTIONED: Record<string, Record<string, unknown>> = {
  'centor-mcisaac': { cough_absent: true },
  'child-pugh': { ascites: 'absent', encephalopathy: 'none' },
  feverpain: { cough_and_coryza_absent: true },
  'heart-score': { history: 'slightly_suspicious', ecg: 'normal', troponin: 'normal' },
}

/**
 * Turns a row's `Calculator ID` and `Relevant Entities` (an object, or the Python literal that the
 * files hold) into a call of our calculator. An entity that has no input is an error.
 */
export function callFromEntities(benchId: number | string, given: unknown): CalculatorCall {
  const id = MEDCALC_BENCH_IDS.get(Number(benchId))
  if (!id) throw fieldError('invalid_request', 'Calculator ID', "is not one of MedCalc-Bench's 55")
  const calculator = builtinCalculators().get(id)
  const entities = readEntities(given)
  splitSteroid(entities)
  deriveMeanPressure(entities, calculator)

  const inputs: Record<string, unknown> = {}
  for (const [entity, raw] of entities) {
    if (UNUSED[id]?.includes(entity)) continue
    const input = findInput(calculator, entity)
    if (!input) throw fieldError('invalid_request', FIELD, `${id} has no ${shortName(entity)}`)
    // Several findings may share an input, and then any one of them is enough.
    if (inputs[input.name] !== true) inputs[input.name] = translate(input, raw)
  }
  return { id, inputs: { ...UNMENTIONED[id], ...inputs } }
}

function readEntities(given: unknown): Entities {
  let entities = given
  try {
    // A Python dictionary of texts, numbers, lists, True and False is also YAML.
    if (typeof given === 'string')
      entities = parseYaml(given, { uniqueKeys: false, logLevel: 'error' })
  } catch {
    entities = undefined
  }
  if (!isRecord(entities)) throw fieldError('invalid_request', FIELD, 'is not a dictionary')
  return new Map(
    Object.entries(entities).map(([name, raw]) => [
      name.normalize('NFKC').toLowerCase().trim(),
      raw,
    ]),
  )
}

/** `['Prednisone PO', 40, 'mg']` is two inputs here. */
function splitSteroid(entities: Entities): void {
  const steroid = entities.get('input steroid')
  if (Array.isArray(steroid))
    entities.set('input steroid', steroid[0]).set('dose', steroid.slice(1))
}

/** SOFA and APACHE II take the mean pressure, for which most rows give the two pressures. */
function deriveMeanPressure(entities: Entities, calculator: Calculator): void {
  if (!findInput(calculator, 'mean arterial pressure')) return
  const [systolic_bp, diastolic_bp] = ['systolic', 'diastolic'].map((phase) => {
    const pressure = entities.get(`${phase} blood pressure`)
    entities.delete(`${phase} blood pressure`)
    return pressure
  })
  if (!systolic_bp || !diastolic_bp || entities.has('mean arterial pressure')) return
  const mean = builtinCalculators().get('mean-arterial-pressure')
  entities.set('mean arterial pressure', evaluate(mean, { systolic_bp, diastolic_bp }).value)
}

function findInput({ inputs }: Calculator, entity: string): Input | undefined {
  // An opioid's entities are "morphine dose" and "morphine dose per day".
  const key = entity.replace(' dose', '').replace(/[ -]/g, '_')
  return inputs.find(({ name }) => name === key || ENTITY_NAMES[name]?.includes(entity))
}

function translate(input: Input, raw: unknown): unknown {
  if (Array.isArray(raw)) {
    const [value, unit] = raw
    return { value, unit: ENTITY_UNITS.get(unit) ?? unit }
  }
  const text = String(raw).trim().toLowerCase()
  const renamed = ENTITY_VALUES[input.name]
  if (renamed && Object.hasOwn(renamed, text)) return renamed[text]
  if (input.type === 'date') return isoFromAmerican(text)
  // A steroid's route does not change its equivalent dose.
  return input.type === 'choice' ? text.replace(/ (?:po|iv)$/, '') : raw
}

/** MedCalc-Bench writes every date as month/day/year. */
export function isoFromAmerican(date: string): string {
  const [, month = '', day = '', year] = /^(\d\d?)\/(\d\d?)\/(\d{4})$/.exec(date) ?? []
  return year ? `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}` : date
}
