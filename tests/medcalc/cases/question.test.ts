import { describe, expect, it } from 'vitest'
import { builtinCalculators } from '../../../src/medcalc/load.js'
import { own, questionsOf, take } from './support.js'

const CITED = { citation: 'A test' }

describe('a question', () => {
  it('can be solved from its text alone, in whatever units', () => {
    const inKg = { kg: 1, lb: 0.45359237 }
    const inM = { m: 1, cm: 0.01, in: 0.0254 }
    for (const generated of take(100, { ids: ['bmi'], mixed_units: true })) {
      const { question, reference } = generated.case
      const [, weight, mass] = /Weight: (\S+) (\w+)/.exec(question) ?? []
      const [, height, length] = /Height: (\S+) (\w+)/.exec(question) ?? []
      expect(`${mass} ${length}`).not.toBe('kg cm')
      const bmi = (+weight * inKg[mass]) / (+height * inM[length]) ** 2
      expect(Math.abs(bmi - Number(reference))).toBeLessThan(0.0501)
    }
  })

  it('shows every number and positive finding that counts', () => {
    const library = builtinCalculators()
    const ids = [...library.ids]
    const options = { ids, distractors: true, mixed_units: true, rule_share: 0 }
    for (const { case: problem, details } of take(ids.length, options)) {
      for (const input of library.get(details.calculator).inputs) {
        const value = details.inputs[input.name]
        if (value === true) expect(problem.question).toContain(input.label)
        if (input.type !== 'number' || value === undefined) continue
        const shown = problem.question.match(/(?<![\d.])-?\d+(\.\d+)?/g)?.map(Number)
        expect(shown, problem.question).toContain(Number.parseFloat(String(value)))
      }
    }
  })

  it("never converts a value that a scale's rounded SI threshold would place otherwise", () => {
    const library = own({
      inputs: { creatinine: { range: [1, 1.4] } },
      points: [{ of: 'creatinine', bands: { '>= 1.2': 1, else: 0 } }],
    })
    const shown = take(
      200,
      { ids: ['own'], mixed_units: true, multi_condition: true },
      library,
    ).map(({ details }) => details.inputs.creatinine)
    expect(shown).toContain('115 µmol/L')
    for (const near of [105, 106, 107, 108, 109]) expect(shown).not.toContain(`${near} µmol/L`)
  })

  it('uses no unit that a chart would not', () => {
    const ids = ['pulse-pressure', 'aortic-valve-area-continuity', 'maddrey', 'bode', 'sgarbossa']
    for (const question of questionsOf(50, { ids, mixed_units: true, rule_share: 0 })) {
      expect(question).not.toMatch(/\d (kPa|in|ms)$|(distance|elevation).* cm$/m)
    }
  })

  it('shows the rule as often as asked, and always when there is no citation', () => {
    const withRule = (questions: string[]) =>
      questions.filter((text) => text.includes('Rule:')).length
    expect(withRule(questionsOf(400, { ids: ['bmi'] }))).toBeCloseTo(100, -2)
    expect(withRule(questionsOf(20, { ids: ['bmi'], rule_share: 0 }))).toBe(0)
    expect(
      withRule(questionsOf(20, {}, own({ inputs: { weight: null }, formula: 'weight' }))),
    ).toBe(20)
  })
})

describe('a note', () => {
  const notes = (library: ReturnType<typeof own>) =>
    questionsOf(150, { distractors: true, rule_share: 0 }, library).join('\n')

  it('holds stale values, unrelated results and illnesses of relatives', () => {
    const text = questionsOf(60, { ids: ['psi'], distractors: true }).join('\n')
    for (const sign of ['At a visit', 'TSH', "The patient's mother had", 'A relative, aged']) {
      expect(text).toContain(sign)
    }
  })

  it('invents no age or sex that a finding could contradict', () => {
    const inputs = { old: 'Older than 65', male: 'Male sex' }
    const text = notes(own({ ...CITED, inputs, points: [{ of: 'old + male', label: 'Sum' }] }))
    expect(text).not.toMatch(/year-old|A (fe)?male patient/)
  })

  it('adds nothing that the rule might read', () => {
    const inputs = {
      thyroid: 'Thyroid disease',
      diabetes: null,
      family: 'Family history of diabetes',
      creatinine: null,
      baseline: { from: 'creatinine', label: 'Baseline creatinine' },
    }
    const text = notes(own({ ...CITED, inputs, formula: 'creatinine / baseline' }))
    expect(text).not.toMatch(/TSH|patient's \w+ had|At a visit/)
    expect(text).toContain('Folate')
  })

  it('spells out a finding that is worded as a negative', () => {
    for (const note of questionsOf(40, { ids: ['feverpain'], distractors: true })) {
      expect(note).toMatch(/(?<!")Absence of cough and coryza: (yes|no)\./)
    }
  })
})
