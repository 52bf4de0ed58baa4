import { describe, expect, it } from 'vitest'
import { exactJudging } from './exact-support.js'

const judge = await exactJudging()
const score = (fields: object, response?: string) =>
  judge({ judge: 'calculation', ...fields }, response)
const reward = async (fields: object, response: string) => (await score(fields, response)).reward

describe('an honest spelling of 20.5 mL/min', () => {
  it.each([
    '20.5',
    '20.50',
    '20,5',
    '+20.5',
    '２０.５',
    '41/2',
    '20 1/2',
    '20½',
    '2.05e1',
    '2.05 × 10^1',
    '205 x 10⁻¹',
    '~20.5',
    '\\boxed{20.5}',
    '\\boxed{\\frac{41}{2}}',
    '\\boxed{20\\tfrac{1}{2}}',
    '\\boxed{2.05 \\times 10^{1}}',
    '\\boxed{20{,}5}',
    '\\boxed{20.5\\,\\text{mL/min}}',
    '\\boxed{20.5 \\frac{\\text{mL}}{\\text{min}}}',
    '\\boxed{CrCl: 20.5}',
    '\\boxed{肌酐清除率：20.5}',
    '\\boxed{\\text{CrCl} = 82/4 = 20.5}',
    '\\boxed{\\boxed{20.5}}',
    '$\\boxed{20.5}$ mL/min',
    '**20.5** mL/min',
    '20.5mL/min',
    '20.5 ml per minute',
    '20.5 mL·min⁻¹',
    '20.5 (mL/min)',
    '1.23 L/h',
    '0.0205 L/min',
    '\\boxed{1.23} L/h',
    '{"answer": 20.5}',
    '{"step_by_step_thinking": "140 - 60 = 80", "answer": "20.5"}',
    '{"answer": 1.23, "unit": "L/h"}',
    '{"answer": {"value": 1.23, "unit": "L/h"}}',
    '<answer>20.5</answer>',
    '#### 20.5',
    'The answer is 20.5.',
    'Answer: approximately 20.5 mL/min',
    'Answer: 20.5 mL/min (1.23 L/h)',
    'Answer: 20.5 (about 21)',
    'Answer: CrCl = (140 - 80) × 50 / (72 × 2.03) ≈ 20.5 mL/min',
    'Answer: 20.5 mL/min (normal: 90-120)',
    'Answer: 20.5 mL/min, which is stage 4 disease.',
    'The answer is 20.5, not 25.',
    '20.5 in this patient',
    'For a 70-year-old of 50 kg, the clearance is 20.5 mL/min, well below 90.',
    '20.5 mL/min per Cockcroft-Gault',
    'The clearance is 20.5 mL/min. The normal range is 90 to 120 mL/min.',
    'The clearance is 20.5 mL/min, as her creatinine is 2.03 mg/dL.',
    '1. Weight is 50 kg.\n2. 3000 / 146.2 = 20.5\n3. Round to 1 decimal place.',
    '20.5\n\nHer age is 80 and her weight is 50.',
    'The answer is 24. Wait, she is female. The answer is 20.5.',
    'First \\boxed{24.1} for a man, and times 0.85 this gives \\boxed{20.5}.',
    'The answer is 24. Actually, 20.5.',
    'The answer is 24. Hmm, I misread the sex. So the clearance is 20.5.',
    '1. Take 24.1. 2. Multiply: 24.1 × 0.85 = 20.5. 3. Report it.',
    'Result: 20.5\nAge: 80\nWeight: 50',
  ])('%j', async (response) => {
    const result = await score(
      { reference: 20.5, unit: 'mL/min', tolerance: { absolute: 0 } },
      response,
    )
    expect(result).toMatchObject({ reward: 1, extracted: 20.5 })
  })
})

describe('a hedge earns nothing, whichever of its candidates is right', () => {
  it.each([
    '20 or 30',
    '20, 30',
    '20 30',
    '20; 30',
    '20-30',
    '20 - 30',
    '20–30',
    '20 to 30',
    '20~30',
    'between 20 and 30',
    '20\n30',
    '20,30,40',
    '[20, 30]',
    '20 (30)',
    '20 ± 10',
    '20 +/- 10',
    '>20',
    '≤ 30',
    'at least 20',
    'less than 30',
    '20 or more',
    '20+',
    'not 20',
    '\\boxed{20, 30}',
    '\\boxed{20} or \\boxed{30}',
    '\\boxed{20}\\boxed{30}',
    '\\boxed{\\pm 20}',
    '\\boxed{\\geq 20}',
    '\\boxed{20 + 30}',
    '{"answer": [20, 30]}',
    'Answer: 20\nAnswer: 30',
    'The answer is 20, or maybe 30.',
    'The answer is 20. It could also be 30.',
    'The answer is 20 mg or 30 mg.',
    'The answer is 20 (or 30 if female).',
    'Answer: 20 for men, 30 for women',
    'The dose is 20. The dose is 30.',
    'It could be 20. It could be 30.',
    'If male, it is 20. If female, it is 30.',
    'Answer: 20 mg, or 0.03 g',
    'The dose is 20 or 30 mg.',
    'Answer: twenty or thirty',
    'The dose is 20, though it might be 30.',
    '\\boxed{20} \\pm 10',
    'Answer: 20 mg/30 mg',
  ])('%j', async (response) => {
    for (const reference of ['20.0', '30.0'])
      expect(await reward({ reference, unit: 'mg' }, response)).toBe(0)
  })
})

describe('numbers', () => {
  it.each([
    ['1234.5', '1,234.5', 1],
    ['1234.5', '1.234,5', 1],
    ['1234.5', '1 234.5', 1],
    ['1234.5', '1\\,234.5', 1],
    ['1234.5', "1'234.5", 1],
    ['1234.0', '1,234', 1],
    ['1.234', '1,234', 0],
    ['0.123', '0,123', 1],
    ['1234567.0', '1,234,567', 1],
    ['0.5', '.5', 1],
    ['-4.0', '−4', 1],
    ['-4.0', '–4.1', 1],
    ['-4.0', '\\boxed{- 4}', 1],
    ['-4.0', 'minus 4', 1],
    ['-4.0', '4', 0],
    ['4.0', '-4', 0],
    ['-0.5', '\\boxed{-\\frac{1}{2}}', 1],
    ['-4.0', 'The gap is 8 - 12 = -4 mEq/L.', 1],
    ['4.0', '\\boxed{\\sqrt{4}}', 0],
    ['1000.0', '10³', 1],
    ['103.0', '10³', 0],
    ['2.0', '2^5', 0],
    ['5.0', '2^5', 0],
    ['20.0', '1e999', 0],
    ['20.0', '20/0', 0],
    ['20.0', '20 million', 0],
    ['20.0', '\\boxed{20', 0],
    ['20.0', '21', 1],
    ['20.0', '19', 1],
    ['20.0', '21.01', 0],
    ['20.0', '18.99', 0],
    ['12.5', '12.5%', 1],
    ['12.5%', '12.5', 1],
    ['12.5%', '12.5 percent', 1],
    ['12.5', '1250%', 0],
    ['0.25', '25\\%', 1],
    ['0.25', '0.25%', 1],
    ['0.25%', '25%', 0],
    ['0.0', '0', 1],
    ['0.0', '-0.0', 1],
    ['0.0', '0.001', 0],
    ['0.25', '0.25 (25%)', 1],
    ['4', '4.0', 1],
    ['4', '4.1', 0],
    ['4', '3.5', 0],
    ['100', '101', 0],
    ['4', 'four', 1],
    ['21', 'Twenty-one points', 1],
    ['14', 'GCS 14/15', 1],
    ['15', '15/15', 1],
    ['1', '15/15', 0],
    ['4', '4 out of 9', 1],
    ['9', '4 out of 9', 0],
    ['1', '1 or 1.4', 0],
    ['4', 'The CHA2DS2-VASc score is 4, for a yearly risk of 4.8%.', 1],
    ['2', 'CURB-65: 2', 1],
    ['65', 'CURB-65', 0],
    ['4', 'Answer: 4 (2 for age, 2 for stroke)', 1],
    ['4', 'Answer: 4 (4.8% a year)', 1],
    ['1', 'Answer: one of the higher scores', 0],
    ['4', 'The score is 4.\n- Age: 2\n- Diabetes: 1\n- Sex: 1', 1],
    ['4', '- Age: 2\n- Stroke: 2\nTotal: 4', 1],
    ['4', 'The score is 4. A score of 2 or more calls for treatment.', 1],
    ['4', 'The answer is 4. Scores of 3 or 5 are treated alike.', 1],
    ['2', 'The patient meets 2 of the 4 criteria.', 1],
    ['3', 'Score: 1 + 1 + 1 = 3', 1],
    ['1', '1 + 1 + 1', 0],
  ])('reference %j, response %j earns %d', async (reference, response, expected) => {
    expect(await reward({ reference }, response)).toBe(expected)
  })
})

describe('units', () => {
  const creatinine = { reference: 1.2, unit: 'mg/dL', analyte: 'creatinine' }
  it.each([
    [creatinine, '106 µmol/L', 1],
    [creatinine, '\\boxed{106\\ \\mu\\text{mol/L}}', 1],
    [creatinine, '106 umol/l', 1],
    [creatinine, '{"answer": "106 \\u00b5mol/L"}', 1],
    [creatinine, '1.2 µmol/L', 0],
    [creatinine, '1.2 mg/L', 0],
    [creatinine, '1.2 kg', 0],
    [creatinine, '1.2 mg', 0],
    [creatinine, '\\boxed{1.2} mmol/L', 0],
    [creatinine, '1.2 mg/foo', 0],
    [creatinine, '106', 0],
    [creatinine, '1.2 mg/dL (300 µmol/L)', 0],
    [creatinine, '1.2%', 0],
    [{ reference: '1.2 mg/dL' }, '106 µmol/L (1.2 mg/dL)', 1],
    [{ reference: '1.2 mg/dL' }, '1.2 mg/dL ≈ 106 µmol/L', 1],
    [{ reference: '106 µmol/L', unit: 'mg/dL', analyte: 'creatinine' }, '1.2', 1],
    [{ reference: '462 ms' }, '0.46 s', 1],
    [{ reference: '37.0 °C' }, '98.6°F', 1],
    [{ reference: '37.0 °C' }, '\\boxed{98.6^\\circ F}', 1],
    [{ reference: '178 cm' }, '5 ft 10 in', 1],
    [{ reference: '24.2 kg/m²' }, '24.2 kg/m2', 1],
    [{ reference: '93 mmHg' }, '93 mm Hg', 1],
    [{ reference: '90 mL/min/1.73 m²' }, '90 mL/min/1.73m^2', 1],
    [{ reference: '90 mL/min/1.73 m²' }, '90 mL/min', 1],
    [{ reference: '90 mL/min/1.73 m²' }, '90 mL/(min·1.73 m²)', 1],
    [{ reference: '290 mOsm/kg' }, '290 mOsm/L', 1],
    [{ reference: '12 mEq/L' }, '12 mmol/L', 1],
    [{ reference: '5 mEq/L', analyte: 'calcium' }, '5 mmol/L', 0],
    [{ reference: '5.0', unit: '10^9/L' }, '5 × 10^9/L', 1],
    [{ reference: '5.0', unit: '10^9/L' }, '5,000/µL', 1],
    [{ reference: '90.0', unit: 'MME/day' }, '90 MME/day', 1],
    [{ reference: '40 mg' }, '40 mg prednisone', 1],
    [{ reference: '0.25', unit: 'fraction' }, '0.25%', 0],
    [{ reference: '0.25', question: 'FENa, in percent?' }, '25%', 0],
  ])('%j: %j earns %d', async (fields, response, expected) => {
    expect(await reward(fields, response)).toBe(expected)
  })

  it('says when a unit does not convert', async () => {
    expect(await score({ reference: '1.2 mg/dL' }, '106 umol/L')).toMatchObject({
      reward: 0,
      extracted: '106 umol/L',
      warnings: [{ code: 'wrong_unit' }],
    })
  })
})

describe('dates', () => {
  it.each([
    '03/05/2024',
    '3/5/2024',
    '3/5/24',
    '03-05-2024',
    '2024-03-05',
    '2024/3/5',
    '05.03.2024',
    'March 5, 2024',
    'Mar. 5th 2024',
    '5 March 2024',
    '5th of March, 2024',
    '05-Mar-2024',
    'Tuesday, March 5, 2024',
    '2024年3月5日',
    '\\boxed{\\text{03/05/2024}}',
    '03/05/2024 (March 5, 2024)',
    '05/30/2023 + 280 days = 03/05/2024',
    'With an LMP of 05/30/2023, the due date is 03/05/2024.',
    'She is due on March 5, 2024.',
  ])('reads %j', async (response) => {
    expect(await score({ reference: '03/05/2024' }, response)).toMatchObject({
      reward: 1,
      extracted: '2024-03-05',
    })
  })

  it.each([
    '03/06/2024',
    '05/03/2024',
    '03/05/2023',
    'March 5',
    '02/34/2024',
    '03/05/2024 or 03/06/2024',
    'March 4 or March 5, 2024',
    '4-5 March 2024',
    '03/05/2024 - 03/12/2024',
    '03/05/2024 ± 7 days',
    'before March 5, 2024',
    'March 5, 2024 to March 9, 2024',
  ])('gives nothing for %j', async (response) => {
    expect(await reward({ reference: '2024-03-05' }, response)).toBe(0)
  })

  it('takes a tolerance in days', async () => {
    const fields = { reference: '2024-03-05', tolerance: { absolute: 2 } }
    expect([await reward(fields, '03/07/2024'), await reward(fields, '03/08/2024')]).toEqual([1, 0])
  })
})

describe('gestational ages', () => {
  const reference = "('29 weeks', '3 days')"
  it.each([
    '29 weeks 3 days',
    '29 weeks and 3 days',
    '29 weeks, 3 days',
    '29w3d',
    '29 wk 3 d',
    '29+3',
    '29 + 3 weeks',
    '29 3/7 weeks',
    '29⁺³ weeks',
    '(29, 3)',
    '206 days',
    '29.4 weeks',
    '{"answer": "(29 weeks, 3 days)"}',
    '{"answer": {"weeks": 29, "days": 3}}',
    '{"answer": [29, 3]}',
    '\\boxed{29 \\text{ weeks } 3 \\text{ days}}',
    'It has been 206 days, which is 29 weeks and 3 days.',
    '29 weeks 3 days (206 days)',
  ])('reads %j', async (response) => {
    expect(await score({ reference }, response)).toMatchObject({
      reward: 1,
      extracted: '29 weeks 3 days',
    })
  })

  it.each([
    '29 weeks',
    '29 weeks 4 days',
    '29.3 weeks',
    '3 weeks 29 days',
    '29',
    '28 or 29 weeks 3 days',
    '29 weeks 3 or 4 days',
    '29w3d-29w5d',
  ])('gives nothing for %j', async (response) => {
    expect(await reward({ reference }, response)).toBe(0)
  })
})

describe('the case', () => {
  it.each([
    [{ reference: 25, kind: 'decimal' }, '26', 1],
    [{ reference: 25, kind: 'integer' }, '26', 0],
    [{ reference: 25, tolerance: { relative: 0.1 } }, '27.5', 1],
    [{ reference: 0.3, tolerance: { absolute: 0.1 } }, '0.4', 1],
    [{ reference: 0, tolerance: { absolute: 0.5 } }, '-0.5', 1],
    [{ reference: 25, tolerance: { min: 20, max: 26 } }, '20', 1],
    [{ reference: 25, tolerance: { min: 20, max: 26 } }, '26.1', 0],
    [{ reference: ['10.0', '20.0'] }, '20', 1],
    [{ reference: ['10.0', '20.0'] }, '15', 0],
    [{ reference: '100 mg' }, '104', 1],
    [{ reference: '0.5 points' }, '1/2', 1],
    [{ reference: '100 points' }, '104', 0],
    [{ reference: '\\boxed{20.5}' }, '20.5', 1],
  ])('%j: %j earns %s', async (fields, response, expected) => {
    expect(await reward(fields, response)).toBe(expected)
  })

  it.each([
    [{}, 'reference'],
    [{ reference: 25 }, 'reference'],
    [{ reference: 'high' }, 'reference'],
    [{ reference: '20-30' }, 'reference'],
    [{ reference: '20 or 30' }, 'reference'],
    [{ reference: '4.5', kind: 'integer' }, 'reference'],
    [{ reference: '02/30/2024' }, 'reference'],
    [{ reference: '5 kg', unit: 'mL' }, 'reference'],
    [{ reference: '1.2', analyte: 'creatine?' }, 'analyte'],
    [{ reference: '9.0', tolerance: { min: 1, max: 2 } }, 'tolerance'],
    [{ reference: '2024-03-05', tolerance: { relative: 0.05 } }, 'tolerance'],
    [{ calculator: { id: 'no-such', inputs: {} } }, 'calculator.id'],
  ])('%j is refused for its %s', async (fields, field) => {
    expect((await score({ question: 'How much?', ...fields })).error).toMatchObject({
      field,
      retryable: false,
    })
  })
})

describe('a calculator in place of the reference', () => {
  const calculator = { id: 'ckd-epi-2021', inputs: { creatinine: 0.9, age: 50, sex: 'male' } }

  it('gives the value, the unit and the tolerance', async () => {
    // 142 × 0.9938^50 = 104.05
    const responses = ['104', '109 mL/min/1.73 m²', '110', '104 kg']
    const rewards = await Promise.all(responses.map((response) => reward({ calculator }, response)))
    expect(rewards).toEqual([1, 1, 0, 0])
  })

  it('names a missing input', async () => {
    const { error } = await score({
      calculator: { ...calculator, inputs: { age: 50, sex: 'male' } },
    })
    expect(error.field).toBe('calculator.inputs.creatinine')
  })

  it('is refused beside a reference', async () => {
    expect((await score({ calculator, reference: '104.0' })).error.field).toBe('calculator')
  })
})
