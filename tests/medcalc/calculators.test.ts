import { describe, expect, it } from 'vitest'
import { checkCalculator } from '../../src/medcalc/check.js'
import { evaluate } from '../../src/medcalc/evaluate.js'
import { builtinCalculators } from '../../src/medcalc/load.js'
import { MEDCALC_BENCH_IDS } from '../../src/medcalc/medcalc-bench/calculator-ids.js'

const library = builtinCalculators()

describe('the built-in calculators', () => {
  it.each(library.ids)('%s has a variant, a citation and worked examples that hold', (id) => {
    const calculator = library.get(id)
    expect(calculator.variant).toBeTruthy()
    expect(calculator.citation).toBeTruthy()
    expect(calculator.examples.length).toBeGreaterThan(0)
    expect(checkCalculator(calculator)).toEqual([])
  })

  it('are at least 200 with distinct names, 50 of them scales', () => {
    const all = library.list()
    expect(new Set(all.map(({ name }) => name)).size).toBe(all.length)
    expect(all.length).toBeGreaterThanOrEqual(200)
    expect(all.filter(({ type }) => type === 'scale').length).toBeGreaterThanOrEqual(50)
  })

  it("include MedCalc-Bench's 55, each cross-checked", () => {
    const ids = [...new Set(MEDCALC_BENCH_IDS.values())]
    const checked = ids.filter((id) => library.get(id).examples.some((each) => each.cross_checked))
    expect(checked).toHaveLength(55)
  })
})

describe("follow the published rule where MedCalc-Bench's code does not", () => {
  const calmChest = { history: 'slightly_suspicious', ecg: 'normal', troponin: 'normal', age: 40 }
  const stableBleed = { sex: 'male', hemoglobin: 15, systolic_bp: 120, heart_rate: 70 }
  const soundOrgans = { pao2: 95, fio2: 21, platelets: 250, bilirubin: 0.5, gcs: 15, creatinine: 1 }
  const normalPhysiology = {
    age: 30,
    temperature: 37,
    mean_arterial_pressure: 90,
    heart_rate: 80,
    respiratory_rate: 16,
    fio2: 21,
    pao2: 95,
    ph: 7.4,
    sodium: 140,
    potassium: 4,
    creatinine: 1,
    hematocrit: 42,
    wbc: 7,
    gcs: 15,
  }

  it.each([
    ['ckd-epi-2021', { sex: 'male', age: 50, creatinine: 0.9 }, 142 * 0.9938 ** 50],
    ['heart-score', { ...calmChest, atherosclerosis: true }, 2],
    ['meld-na', { creatinine: 0.8, bilirubin: 1, inr: 1, sodium: 140, dialysis: true }, 20],
    ['glasgow-blatchford', { ...stableBleed, bun: 70 }, 6],
    [
      'apache-ii',
      { ...normalPhysiology, chronic_organ_failure: true, admission: 'nonoperative' },
      5,
    ],
    ['caprini', { age: 30, recent_stroke: true, plaster_cast: true }, 7],
    ['sofa', { ...soundOrgans, dobutamine: 5 }, 2],
  ])('%s', (id, inputs, expected) => {
    expect(evaluate(library.get(id), inputs).value).toBeCloseTo(expected, 6)
  })
})
