import { describe, expect, it } from 'vitest'
import { buildCalculator } from '../../src/medcalc/build.js'
import { evaluate } from '../../src/medcalc/evaluate.js'
import { builtinCalculators } from '../../src/medcalc/load.js'

const calculate = (id: string, inputs: Record<string, unknown>) =>
  evaluate(builtinCalculators().get(id), inputs)
const kidney = { sex: 'male', age: 50, creatinine: 1.8 }

describe('evaluate', () => {
  it.each([
    1.8,
    '1.8',
    '1.8 mg/dl',
    '159.12umol/L',
    { value: 18, unit: 'mg/L' },
    [0.15912, 'mmol/L'],
  ])('reads the quantity %j', (creatinine) => {
    expect(calculate('ckd-epi-2021', { ...kidney, creatinine }).text).toBe('45.3 mL/min/1.73 m²')
  })

  it.each(['140 10^3/µL', '140 × 10⁹/L', '1.4e5 /uL'])('reads the count %s', (platelets) => {
    expect(calculate('fib-4', { age: 56, ast: 80, alt: 64, platelets }).value).toBe(4)
  })

  it('reads an option by its key, its label or its points', () => {
    const inputs = { eye: 'Opens to speech', verbal: 4, motor: 'Localizes pain' }
    expect(calculate('glasgow-coma-scale', inputs)).toMatchObject({
      value: 12,
      interpretation: 'Moderate',
    })
  })

  it('shows conversions, then the working, then the result', () => {
    expect(calculate('qtc-bazett', { qt_interval: '0.4 s', heart_rate: 60 }).steps).toEqual([
      { label: 'QT interval', working: 'converted from 0.4 s', value: 400, unit: 'ms' },
      {
        label: 'RR interval',
        working: 'rr_interval = 60 / heart_rate, where heart_rate = 60 beats/min',
        value: 1,
        unit: 's',
      },
      {
        label: 'QTc',
        working: 'qt_interval / sqrt(rr_interval), where qt_interval = 400 ms, rr_interval = 1',
        value: 400,
        unit: 'ms',
      },
    ])
  })

  it('reports each default that it used', () => {
    const result = calculate('due-date', {
      last_menstrual_period: '2023-05-25',
      cycle_length: null,
    })
    expect(result).toMatchObject({ kind: 'date', value: '2024-02-29', assumed: ['cycle_length'] })
  })

  it.each([
    ['ckd-epi-2021', { sex: 'male' }, 'inputs.age', 'is required; also missing: creatinine'],
    ['ckd-epi-2021', { ...kidney, creatinin: 1 }, 'inputs.creatinin', 'unknown input'],
    [
      'ckd-epi-2021',
      { ...kidney, creatinine: '1 blips' },
      'inputs.creatinine',
      'unknown unit blips; use mg/dL or µmol/L',
    ],
    [
      'ckd-epi-2021',
      { ...kidney, creatinine: '1 kg' },
      'inputs.creatinine',
      'cannot convert from kg',
    ],
    ['ckd-epi-2021', { ...kidney, creatinine: 106 }, 'inputs.creatinine', 'impossible value'],
    ['ckd-epi-2021', { ...kidney, creatinine: '1,8' }, 'inputs.creatinine', 'decimal point'],
    [
      'ckd-epi-2021',
      { ...kidney, creatinine: '1 200 µmol/L' },
      'inputs.creatinine',
      'no separators',
    ],
    ['ckd-epi-2021', { ...kidney, creatinine: true }, 'inputs.creatinine', 'must be a number'],
    [
      'ckd-epi-2021',
      { ...kidney, creatinine: { value: 9, units: 'mg/L' } },
      'inputs.creatinine',
      'must be a number',
    ],
    ['ckd-epi-2021', { ...kidney, sex: 'x' }, 'inputs.sex', 'one of female, male'],
    ['mdrd', { ...kidney, black: 'maybe' }, 'inputs.black', 'true or false'],
    [
      'mean-arterial-pressure',
      { systolic_bp: 80, diastolic_bp: 120 },
      'inputs.systolic_bp',
      'above the diastolic',
    ],
    [
      'delta-ratio',
      { sodium: 140, chloride: 100, bicarbonate: 24 },
      'inputs.bicarbonate',
      'undefined at 24',
    ],
    [
      'due-date',
      { last_menstrual_period: '2023-02-29' },
      'inputs.last_menstrual_period',
      'calendar date',
    ],
    [
      'due-date',
      { last_menstrual_period: '01/02/2024' },
      'inputs.last_menstrual_period',
      'YYYY-MM-DD',
    ],
    ['due-date', { last_menstrual_period: '9999-12-01' }, 'inputs', 'is undefined for'],
    [
      'gestational-age',
      { last_menstrual_period: '2024-03-01', current_date: '2024-02-01' },
      'inputs.current_date',
      'up to 50 weeks',
    ],
    ['morphine-milligram-equivalents', { morphine: 10 }, 'inputs.morphine_per_day', 'is required'],
    ['wells-dvt', {}, 'inputs', 'needs at least one of'],
  ])('%s refuses %j', (id, inputs, field, message) => {
    expect(() => calculate(id, inputs)).toThrow(
      expect.objectContaining({
        code: 'invalid_request',
        field,
        message: expect.stringContaining(message),
      }),
    )
  })

  it('names the inputs of a division by zero', () => {
    const source = {
      format: 1,
      name: 'Gap',
      inputs: { sodium: null },
      formula: '1 / (sodium - 140)',
    }
    const calculator = buildCalculator(source, { id: 'gap', specialty: 'test' })
    expect(() => evaluate(calculator, { sodium: 140 })).toThrow(
      'gap is undefined for these values of sodium',
    )
  })
})
