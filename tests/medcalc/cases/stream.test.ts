import { describe, expect, it } from 'vitest'
import { DIFFICULTIES } from '../../../bench/cases/difficulties.js'
import { probesFor } from '../../../bench/cases/spellings.js'
import { streamOptions } from '../../../src/medcalc/cases/options.js'
import { CaseStream } from '../../../src/medcalc/cases/stream.js'
import { evaluate } from '../../../src/medcalc/evaluate.js'
import { builtinCalculators } from '../../../src/medcalc/load.js'
import { testServices } from '../../support/app.js'
import { own, take } from './support.js'

const library = builtinCalculators()
const HARDEST = { mixed_units: true, multi_condition: true, distractors: true }

describe('CaseStream', () => {
  it('gives a case from its seed and index alone', () => {
    const options = { ids: ['bmi', 'sofa', 'due-date'], seed: 7, ...HARDEST }
    const cases = take(9, options)
    const stream = new CaseStream(library, streamOptions.parse({ ...options, seed: '7' }))
    expect([8, 2, 5].map((index) => stream.at(index))).toEqual([cases[8], cases[2], cases[5]])
    expect(take(9, { ...options, seed: 8 })).not.toEqual(cases)
  })

  it.each([{ split: 'train' as const }, { split: 'test' as const, ...HARDEST }])(
    'asks about every built-in calculator once a round: %o',
    (options) => {
      const cases = take(library.ids.length, { ...options, ids: [...library.ids] })
      expect(cases.map(({ details }) => details.calculator).sort()).toEqual(library.ids)
      for (const { case: problem, details } of cases) {
        const { value } = evaluate(library.get(details.calculator), details.inputs)
        const decimals = problem.reference.split('.')[1]?.length ?? 0
        if (typeof value === 'string') expect(problem.reference).toBe(value)
        else expect(Math.abs(+problem.reference - value)).toBeLessThan(0.5001 * 10 ** -decimals)
        expect(problem.question).not.toMatch(/NaN|undefined|\[object/)
      }
    },
  )

  it('earns 1 for the answer in any spelling, and 0 just past it', async () => {
    const { scoring } = await testServices()
    const ids = ['due-date', 'gestational-age', 'wells-pe', 'fena', 'delta-gap', 'parkland']
    const cases = [...take(12, { ids }), ...DIFFICULTIES.flatMap((options) => take(12, options))]
    for (const generated of cases) {
      const probes = probesFor(generated, library)
      const responses = probes.map(({ response }) => response)
      const { results } = await scoring.score({ ...generated.case, responses })
      expect(results.map((result, place) => ({ ...probes[place], ...result }))).toMatchObject(
        probes,
      )
    }
  })

  it('asks for enough decimals that rounding stays inside the tolerance', () => {
    const tiny = own({ inputs: { x: { label: 'X', range: [44, 44] } }, formula: 'x / 1000' })
    expect(take(1, {}, tiny)[0]?.case).toMatchObject({
      reference: '0.0440',
      question: expect.stringContaining('4 decimal places'),
    })
  })

  it('loosens decimals, but never a score with half points', () => {
    const toleranceOf = (id: string) =>
      take(1, { ids: [id], relative_tolerance: 0.2 })[0]?.case.tolerance
    expect(toleranceOf('bmi')).toEqual({ relative: 0.2 })
    expect(toleranceOf('wells-pe')).toEqual({ absolute: 0 })
  })

  it('tightens the tolerance where one constant would pass, and only there', () => {
    for (const { case: problem } of take(20, { ids: ['henderson-hasselbalch'] })) {
      expect(problem.tolerance).toEqual({ absolute: expect.closeTo(0.04, 1) })
    }
    const small = take(40, { ids: ['fena'] }).filter((each) => Number(each.case.reference) < 1)
    expect(small.map((each) => each.case.tolerance)).toEqual(small.map(() => undefined))
    expect(small.length).toBeGreaterThan(5)
  })

  it('names a calculator that can give no case, and the cause', () => {
    const inputs = { x: { label: 'X', range: [1, 900] as [number, number] } }
    const outOfRange = own({ inputs, formula: 'x', output: { range: [1000, 2000] } })
    expect(() => take(1, {}, outOfRange)).toThrow(/own gives no train case: .*output\.range/)
    expect(() => take(1, {}, own({ inputs, formula: 'ln(-x)' }))).toThrow(/is undefined/)
  })
})

describe('choosing calculators', () => {
  const chosen = (options: object) =>
    new CaseStream(library, streamOptions.parse(options)).calculators.map(({ id }) => id)

  it('filters by prefix, specialty and type', () => {
    expect(chosen({ ids: ['qtc-f*', 'qtc-framingham'] })).toEqual([
      'qtc-framingham',
      'qtc-fridericia',
    ])
    const ids = ['sofa', 'pf-ratio', 'bmi', 'heart-score']
    expect(chosen({ ids, specialties: ['Critical Care'], type: 'scale' })).toEqual(['sofa'])
  })

  it('keeps those on which a difficulty has a hold, and any asked for by name', () => {
    const ids = ['bmi*', 'feverpain*', 'sofa*']
    expect(chosen({ ids, mixed_units: true })).toEqual(['bmi', 'sofa'])
    expect(chosen({ ids, multi_condition: true })).toEqual(['sofa'])
    expect(chosen({ ids: ['feverpain'], mixed_units: true })).toEqual(['feverpain'])
  })

  it.each([
    [{ ids: ['bmi', 'bim'] }, 'ids[1]'],
    [{ ids: ['zz*'] }, 'ids[0]'],
    [{ ids: ['bmi'], specialties: ['astrology'] }, 'specialties[0]'],
    [{ ids: ['bmi'], type: 'scale' }, 'type'],
    [{ ids: ['bmi'], custom_only: true }, 'custom_only'],
  ])('refuses %j by its field', (options, field) => {
    expect(() => chosen(options)).toThrow(expect.objectContaining({ field }))
  })
})
