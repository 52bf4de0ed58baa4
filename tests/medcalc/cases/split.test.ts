import { describe, expect, it } from 'vitest'
import { inputsOf, own, take } from './support.js'

const distinct = (patients: object[]) => new Set(patients.map((each) => JSON.stringify(each)))

describe('train and test', () => {
  it.each([
    ['feverpain', 32],
    ['phq-2', 16],
    ['mallampati', 4],
  ])('divide the patients of %s, whatever the seed and options', (id, patients) => {
    const side = (split: 'train' | 'test') =>
      distinct([
        ...inputsOf(300, { ids: [id], split, seed: 1 }),
        ...inputsOf(300, { ids: [id], split, seed: 2, distractors: true, multi_condition: true }),
      ])
    const [train, test] = [side('train'), side('test')]
    expect([...test].filter((patient) => train.has(patient))).toEqual([])
    expect(train.size + test.size).toBe(patients)
    expect(test.size).toBe(Math.round(patients / 5))
  })

  it('do not share a patient under two units', () => {
    const library = own({ inputs: { sex: null, height: null }, formula: 'height - 100' })
    const side = (split: 'train' | 'test', mixed_units: boolean) =>
      take(400, { split, mixed_units }, library).map(
        (each) => `${each.details.inputs.sex} ${Math.round(Number(each.case.reference))}`,
      )
    const train = new Set([...side('train', false), ...side('train', true)])
    expect(side('test', true).filter((patient) => train.has(patient))).toEqual([])
  })

  it('do not share a patient between calculators with the same many inputs', () => {
    const train = distinct(inputsOf(1500, { ids: ['qtc-bazett'] }))
    const test = distinct(inputsOf(300, { ids: ['qtc-hodges'], split: 'test' }))
    expect([...test].filter((patient) => train.has(patient))).toEqual([])
  })

  it('each get one of two patients', () => {
    const library = own({ inputs: { rash: 'Rash' }, points: [{ when: 'rash', points: 1 }] })
    expect([...distinct(inputsOf(20, {}, library))]).toEqual(['{"rash":false}'])
    expect([...distinct(inputsOf(20, { split: 'test' }, library))]).toEqual(['{"rash":true}'])
  })

  it('refuse a test case rather than repeat the only patient', () => {
    const library = own({ inputs: { x: { label: 'X', range: [3, 3] } }, formula: 'x' })
    expect(() => take(1, { split: 'test' }, library)).toThrow(/too few distinct patients/)
  })
})
