import { describe, expect, it } from 'vitest'
import { buildInput } from '../../../src/medcalc/build-input.js'
import type { Input } from '../../../src/medcalc/calculator.js'
import { PHYSIOLOGY } from '../../../src/medcalc/cases/physiology.js'
import { inputDictionary } from '../../../src/medcalc/dictionary.js'
import { compileExpression, type Variable } from '../../../src/medcalc/expression/compile.js'
import { builtinCalculators } from '../../../src/medcalc/load.js'
import { inputsOf, own, questionsOf, take } from './support.js'

describe('generated patients', () => {
  it('have a systolic pressure well above the diastolic', () => {
    for (const patient of inputsOf(300, { ids: ['mean-arterial-pressure', 'curb-65'] })) {
      expect(patient.systolic_bp - patient.diastolic_bp).toBeGreaterThanOrEqual(20)
    }
  })

  it('are pregnant only if female and young enough, though the file does not say so', () => {
    const inputs = { sex: null, age: null, expecting: 'Current pregnancy' }
    const library = own({ inputs, points: [{ when: 'expecting', points: 1 }] })
    const pregnant = inputsOf(400, {}, library).filter(({ expecting }) => expecting)
    expect(pregnant.length).toBeGreaterThan(5)
    expect(pregnant.filter(({ sex, age }) => sex !== 'female' || age > 46)).toEqual([])
  })

  it('keep a sex that was added for the note in step with the findings', () => {
    const notes = take(400, { ids: ['caprini'], distractors: true })
    const men = notes.filter((each) => /year-old man/.test(each.case.question))
    expect(men.length).toBeGreaterThan(50)
    for (const man of men)
      expect(man.case.question.split('\n')[0]).not.toMatch(/pregnan|contracep/i)
    for (const note of questionsOf(20, { ids: ['due-date'], distractors: true })) {
      expect(note).toMatch(/^An? [1-4]\d-year-old woman/)
    }
  })

  it("obey physiology in a calculator's own units", () => {
    const library = own({ inputs: { weight: { unit: 'lb' }, height: { unit: 'm' } }, formula: '1' })
    for (const { weight, height } of inputsOf(200, {}, library)) {
      expect(Math.abs((weight * 0.4536) / height ** 2 - 30.5)).toBeLessThan(13.6)
    }
  })

  it("follow a calculator's ranges where physiology would exclude them all", () => {
    const inputs = { weight: { range: [200, 260] as [number, number] }, height: null }
    expect(inputsOf(1, {}, own({ inputs, formula: 'weight' }))[0]?.weight).toBeGreaterThan(199)
  })

  it('have an optional value whenever the rule needs it', () => {
    for (const patient of inputsOf(60, { ids: ['morphine-milligram-equivalents'] })) {
      expect('codeine' in patient).toBe('codeine_per_day' in patient)
    }
  })

  it('spread over the whole of a scale', () => {
    const scores = take(300, { ids: ['glasgow-coma-scale'] }).map((each) => each.case.reference)
    expect(new Set(scores).size).toBeGreaterThanOrEqual(12)
  })

  it('land on thresholds with multi_condition', () => {
    const atThreshold = (multi_condition: boolean) =>
      inputsOf(300, { ids: ['cha2ds2-vasc'], multi_condition }).filter(({ age }) =>
        [64, 65, 74, 75].includes(age),
      ).length
    expect(atThreshold(true)).toBeGreaterThan(2.5 * atThreshold(false))
  })

  it('have no physiology rule with a misspelt name, which would never be applied', () => {
    const shared = Object.keys(inputDictionary().inputs).map((name) =>
      buildInput(name, {}, inputDictionary()),
    )
    const inputLists = builtinCalculators()
      .list()
      .map(({ inputs }) => [...shared, ...inputs])
    const applies = (rule: string, inputs: Input[]) => {
      const names = rule
        .match(/(?<!')\b[a-z]\w*\b(?!\()/g)
        ?.filter((word) => !/^(and|or|not)$/.test(word))
      return names?.every((word) => inputs.some(({ name }) => name === word))
    }
    for (const rule of PHYSIOLOGY) {
      const inputs = inputLists.find((each) => applies(rule, each)) ?? []
      const variables = new Map(inputs.map((input) => [input.name, input as Variable]))
      expect(() => compileExpression(rule, variables), rule).not.toThrow()
    }
  })
})
