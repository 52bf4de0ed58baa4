import { describe, expect, it } from 'vitest'
import { MedjudgeError } from '../../src/core/errors.js'
import type { Calculator, Input } from '../../src/medcalc/calculator.js'
import { evaluate } from '../../src/medcalc/evaluate.js'
import { builtinCalculators } from '../../src/medcalc/load.js'

type Inputs = Record<string, unknown>

const library = builtinCalculators()

function exampleOf(id: string): Inputs {
  return library.get(id).examples[0]?.inputs ?? {}
}

function score(id: string, changes: Inputs): number {
  return evaluate(library.get(id), { ...exampleOf(id), ...changes }).value as number
}

function candidates(input: Input): unknown[] {
  if (input.type === 'choice') return input.options.map(({ key }) => key)
  if (input.type !== 'number') return [false, true]
  const [low, high] = input.range
  const grid = Array.from({ length: 21 }, (_, step) => low + ((high - low) * step) / 20)
  return [...input.limits, ...grid.map((value) => Number(value.toFixed(input.decimals)))]
}

/** Moves one input at a time. Ties move too, or an item of two findings could never be cleared. */
function extreme({ id, inputs }: Calculator, direction: 1 | -1): number {
  let best: Inputs = {}
  let reached = score(id, best)
  for (const input of [...inputs, ...inputs]) {
    const values = candidates(input)
    for (const value of direction > 0 ? values : values.toReversed()) {
      const trial = { ...best, [input.name]: value }
      try {
        const result = score(id, trial)
        if (direction * result >= direction * reached) [best, reached] = [trial, result]
      } catch (error) {
        if (!(error instanceof MedjudgeError)) throw error
      }
    }
  }
  return reached
}

describe('a scale spans its published range, which a lost or misweighted item would change', () => {
  it.each([
    ['abcd2', 0, 7],
    ['aims65', 0, 5],
    ['aldrete', 0, 10],
    ['alvarado', 0, 10],
    ['apfel', 0, 4],
    ['apgar', 0, 10],
    ['ariscat', 0, 123],
    ['atria-bleeding', 0, 10],
    ['biophysical-profile', 0, 10],
    ['bisap', 0, 5],
    ['bishop', 0, 13],
    ['bode', 0, 10],
    ['bonacini', 0, 11],
    ['cha2ds2-va', 0, 8],
    ['chads2', 0, 6],
    ['cpis', 0, 12],
    ['dapt', -2, 10],
    ['four-score', 0, 16],
    ['four-ts', 0, 8],
    ['gad-7', 0, 21],
    ['glasgow-alcoholic-hepatitis', 5, 12],
    ['goldman', 0, 53],
    ['grace', 1, 372],
    ['h2fpef', 0, 9],
    ['ich-score', 0, 6],
    ['isth-dic', 0, 8],
    ['khorana', 0, 6],
    ['lrinec', 0, 13],
    ['mascc', 0, 26],
    ['mayo-ulcerative-colitis', 0, 12],
    ['mds-ipss', 0, 3.5],
    ['mews', 0, 14],
    ['modified-nutric', 0, 9],
    ['nafld-activity-score', 0, 8],
    ['news2', 0, 20],
    ['nihss', 0, 42],
    ['nrs-2002', 0, 7],
    ['nugent', 0, 10],
    ['padua', 0, 20],
    ['palliative-prognostic-index', 0, 15],
    ['pediatric-sofa', 0, 24],
    ['phq-9', 0, 27],
    ['pitt-bacteremia', 0, 14],
    ['plasmic', 0, 7],
    ['ranson', 0, 11],
    ['revised-geneva', 0, 22],
    ['rockall', 0, 11],
    ['romhilt-estes', 0, 13],
    ['saps-ii', 0, 163],
    ['sgarbossa', 0, 10],
    ['spetzler-martin', 1, 5],
    ['surgical-apgar', 0, 10],
    ['timi-nstemi', 0, 7],
    ['timi-stemi', 0, 14],
    ['westley-croup', 0, 17],
  ])('%s runs from %d to %d', (id, lowest, highest) => {
    const calculator = library.get(id)
    expect([extreme(calculator, -1), extreme(calculator, 1)]).toEqual([lowest, highest])
  })
})

describe('a limit falls on its published side', () => {
  it.each([
    ['aims65', 'age', 65, 66, 1],
    ['bisap', 'bun', 25, 26, 1],
    ['bonacini', 'platelets', 99, 100, -1],
    ['crusade', 'hematocrit', 33.9, 34, -4],
    ['crusade', 'creatinine_clearance', 60, 61, -11],
    ['dapt', 'age', 74, 75, -1],
    ['h2fpef', 'bmi', 30, 30.1, 2],
    ['khorana', 'wbc', 11, 11.1, 1],
    ['mds-ipss', 'marrow_blasts', 10, 11, 1],
    ['myeloma-iss', 'beta2_microglobulin', 5.4, 5.5, 1],
    ['nrs-2002', 'bmi', 18.4, 18.5, -1],
    ['padua', 'age', 69, 70, 1],
    ['pediatric-sofa', 'creatinine', 1.5, 1.6, 1],
    ['plasmic', 'platelets', 29, 30, -1],
    ['ranson', 'age', 55, 56, 1],
    ['revised-geneva', 'age', 65, 66, 1],
    ['saps-ii', 'bun', 27, 28, 6],
    ['simplified-pesi', 'age', 80, 81, 1],
    ['spetzler-martin', 'size', 6, 6.1, 1],
    ['timi-stemi', 'heart_rate', 100, 101, 2],
  ])('%s: %s from %d to %d moves the score by %d', (id, name, from, to, change) => {
    expect(score(id, { [name]: to }) - score(id, { [name]: from })).toBe(change)
  })
})

describe('items that depend on one another', () => {
  const inRoomAir = { hypercapnic: true, on_oxygen: false }
  const steady = { creatinine: 4.5, baseline_creatinine: 4.4, urine_rate: 1 }

  it('NEWS2 scale 2 scores a high saturation only on oxygen', () => {
    expect(score('news2', { ...inRoomAir, spo2: 99 })).toBe(
      score('news2', { ...inRoomAir, spo2: 90 }),
    )
  })

  it('KDIGO stages a creatinine above 4 mg/dL only after an acute rise', () => {
    expect(score('kdigo-aki-stage', steady)).toBe(0)
    expect(score('kdigo-aki-stage', { ...steady, creatinine_rise: 0.3 })).toBe(3)
  })

  it('KDIGO refuses oliguria without its duration', () => {
    expect(() => score('kdigo-aki-stage', { urine_hours: null })).toThrow(/urine_hours/)
  })

  it('the Injury Severity Score takes the three worst regions wherever they are', () => {
    const calculator = library.get('injury-severity-score')
    for (let code = 0; code < 3 ** 6; code += 1) {
      const grades = calculator.inputs.map((_, place) => 1 + (Math.floor(code / 3 ** place) % 3))
      const inputs = Object.fromEntries(calculator.inputs.map(({ name }, at) => [name, grades[at]]))
      const worst = grades.toSorted((left, right) => right - left).slice(0, 3)
      expect(evaluate(calculator, inputs).value).toBe(worst.reduce((sum, n) => sum + n * n, 0))
    }
    expect(evaluate(calculator, { face: 6 }).value).toBe(75)
  })
})
