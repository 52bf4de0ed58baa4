import { describe, expect, it } from 'vitest'
import { evaluate } from '../../../src/medcalc/evaluate.js'
import { CalculatorLibrary } from '../../../src/medcalc/library.js'
import { medcalcEnvEntries } from '../../../src/medcalc/medcalc-env/entries.js'
import { translateFormula } from '../../../src/medcalc/medcalc-env/python-formula.js'
import { take } from '../cases/support.js'
import { CONFIG } from './config.js'

function load(config: unknown = CONFIG) {
  const warnings: string[] = []
  const entries = medcalcEnvEntries('env.json', JSON.stringify(config), (text) =>
    warnings.push(text),
  )
  return { library: new CalculatorLibrary(entries), warnings }
}

describe("MedCalc-Env's config", () => {
  const { library, warnings } = load()
  const result = (id: string, inputs: Record<string, unknown>) =>
    evaluate(library.get(`medcalc-env-${id}`), inputs).text

  it('reads names with brackets, operators and leading digits, and one inside another', () => {
    expect(warnings).toEqual([])
    expect(result('formula-1', { 乳酸: 8, x6h乳酸: 2 })).toBe('75 %')
    expect(result('formula-2', { 剂量_周: 10, 身高_cm: 100, 性别_系数: '女' })).toBe('17')
  })

  it('adds up single and multiple choices, with half points', () => {
    expect(result('scale-1', { item1: '重', item2_1: true, item2_2: true })).toBe('5.5 points')
  })

  it('gives cases that show the rule, with a systolic pressure above the diastolic', () => {
    for (const { case: problem, details } of take(200, { distractors: true }, library)) {
      expect(problem.question).toContain('Rule:')
      expect(problem.question).not.toMatch(/year-old|TSH/)
      if (details.calculator.endsWith('formula-3')) expect(+problem.reference).toBeGreaterThan(0)
      if (details.calculator.includes('scale')) expect(problem.tolerance).toEqual({ absolute: 0 })
    }
  })

  it.each([
    ['__import__("os").system("true")', /formula/],
    ['乳酸^2', /a power is written \*\*/],
    ['乳酸+体重', /体重 is not an input/],
  ])('leaves out %s, and says so', (formula, cause) => {
    const equation = { ...CONFIG.equation, 坏: { id: 9, formula, inputs: ['乳酸'] } }
    const loaded = load({ ...CONFIG, equation })
    expect(loaded.library.ids).toEqual(library.ids)
    expect(loaded.warnings).toEqual([expect.stringMatching(/^env.json: equation 坏 is left out/)])
    expect(loaded.warnings[0]).toMatch(cause)
  })

  it.each([[{}], [[]], [{ equation: [] }], [{ equation: CONFIG.equation }]])(
    'refuses a file with nothing to use: %#',
    (config) => expect(() => load(config)).toThrow(/^env.json: /),
  )

  it('changes its fingerprint with a range', () => {
    const indicator = { ...CONFIG.indicator, 乳酸: { type: 'float', range: [1, 5] } }
    expect(load({ ...CONFIG, indicator }).library.fingerprint).not.toBe(library.fingerprint)
  })
})

describe('translateFormula', () => {
  it.each([
    ['math.e**(-t)*math.sqrt(e)', 'exp(1)**(-t_)*sqrt(e_)'],
    ['1/math.log(max(t,e),10)', '1/(ln(max(t_,e_)) / ln(10))'],
    ['math.log10(t)+math.log(math.log(t,2))', 'log10(t_)+ln((ln(t_) / ln(2)))'],
  ])('%s', (python, ours) => {
    const names = new Map(['t', 'e'].map((name) => [name, `${name}_`]))
    expect(translateFormula(python, names)).toBe(ours)
  })
})
