import type { Calculator } from '../calculator.js'
import { isPlausibleResult, type Margin, USUAL_TOLERANCE } from './answer.js'
import { Patients } from './patients.js'
import { Random } from './random.js'
import { tryCalculation } from './values.js'

const SHARE_OF_SPREAD = 0.05
const TIGHTEST_TOLERANCE = 0.005
const SAMPLE_SIZE = 32
const MAX_DRAWS = 1000

const spreads = new WeakMap<Calculator, number>()

/**
 * 5% of the result, but no more than 5% of the spread of the calculator's results. Every pH is
 * within 5% of 7.3, so a policy would otherwise learn one constant and no arithmetic.
 */
export function marginOf(calculator: Calculator, relativeTolerance?: number): Margin {
  return (result) => {
    const size = Math.abs(result)
    if (relativeTolerance !== undefined) return relativeTolerance * size
    const spread = spreads.get(calculator) ?? measureSpread(calculator)
    spreads.set(calculator, spread)
    const tight = Math.max(SHARE_OF_SPREAD * spread, TIGHTEST_TOLERANCE * size)
    return Math.min(tight, USUAL_TOLERANCE * size)
  }
}

/** Of a fixed sample, less its two extremes. */
function measureSpread(calculator: Calculator): number {
  const random = new Random('spread')
  const results: number[] = []
  for (let draw = 0; draw < MAX_DRAWS && results.length < SAMPLE_SIZE; draw += 1) {
    const values = Patients.of(calculator).draw(random)
    const result = typeof values === 'string' ? undefined : tryCalculation(calculator, values)
    if (result && !(result instanceof Error) && isPlausibleResult(calculator, result)) {
      results.push(result.value as number)
    }
  }
  results.sort((left, right) => left - right)
  return results.length < 4 ? Infinity : (results.at(-2) as number) - (results[1] as number)
}
