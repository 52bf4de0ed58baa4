import { sha256 } from '../../core/hash.js'
import type { Calculator, Input } from '../calculator.js'
import type { Value } from '../expression/compile.js'
import type { Split } from './options.js'
import { charted, gridOf, tryCalculation, type Values } from './values.js'

/** One patient in this many belongs to the test split. */
const TEST_EVERY = 5
const MAX_LISTED_PATIENTS = 256

/**
 * Divides a calculator's patients between train and test. Separate seeds would not: a five-item
 * scale has 32 patients, and any two streams soon hold them all. So the side follows from the
 * patient's values alone, whatever the seed, the units or the wording.
 */
export function splitter(calculator: Calculator): (values: Values) => Split {
  const dealt = dealOut(calculator)
  return (values) => {
    const key = patientKey(calculator, values)
    const byHash = Number.parseInt(key.slice(0, 8), 16) % TEST_EVERY === 0 ? 'test' : 'train'
    return dealt.get(key) ?? byHash
  }
}

/** Leaves the id out, so that a copy of a calculator under another name divides alike. */
function patientKey({ inputs }: Calculator, values: Values): string {
  const facts = inputs.map((input) => {
    const value = values.get(input.name) ?? input.default
    const isNumber = input.type === 'number' && typeof value === 'number'
    return `${input.name}=${isNumber ? charted(input, value) : value}`
  })
  return sha256(facts.sort().join('\n'))
}

/** A hash could leave a small scale no test patient, so these are dealt out in order of result. */
function dealOut(calculator: Calculator): Map<string, Split> {
  const ranked = listPatients(calculator.inputs)
    .flatMap((values) => {
      const result = tryCalculation(calculator, values)
      if (result instanceof Error) return []
      return { key: patientKey(calculator, values), result: Number(result.value) || 0 }
    })
    .sort((left, right) => left.result - right.result || (left.key < right.key ? -1 : 1))
  const turn = Math.floor(Math.min(ranked.length, TEST_EVERY) / 2)
  return new Map(
    ranked.map(({ key }, rank) => [key, rank > 0 && rank % TEST_EVERY === turn ? 'test' : 'train']),
  )
}

/** Empty when there are too many. */
function listPatients(inputs: Input[]): Values[] {
  let patients: Values[] = [new Map()]
  for (const input of inputs) {
    const values = possibleValues(input)
    if (!values || patients.length * values.length > MAX_LISTED_PATIENTS) return []
    const without = input.optional && input.default === undefined ? patients : []
    const next = patients.flatMap((each) => values.map((one) => new Map(each).set(input.name, one)))
    patients = [...without, ...next]
  }
  return patients
}

function possibleValues(input: Input): Value[] | undefined {
  if (input.type === 'boolean') return [false, true]
  if (input.type === 'choice') return input.options.map(({ key }) => key)
  if (input.type === 'date') return undefined
  const { first, last, scale } = gridOf(input)
  if (last - first >= MAX_LISTED_PATIENTS) return undefined
  return Array.from({ length: last - first + 1 }, (_, step) => (first + step) / scale)
}
