import { expect, test } from 'vitest'
import { answerKey } from '../../../src/eval/audit/answer-key.js'
import { loadLibrary } from '../../../src/eval/audit/library.js'
import { builtInItems } from '../../../src/eval/audit/plan.js'

const library = loadLibrary()
const key = (reference, question = 'What is it?', fields = {}) =>
  answerKey({ question, fields: { reference, ...fields } }, library.terms)

test.each([
  ['side', 'Lower Left Lung', ['lower right lung']],
  ['side', 'On the right.', ['on the left']],
  ['side', 'Left lung and right kidney', []],
  ['side', 'Both, worse on the left', []],
  ['side', 'Start treatment right away', []],
  ['side', 'Fatal if left untreated', []],
  ['side', ['Left kidney', 'the right one'], []],
  ['level', 'Severe hyperkalemia', ['severe hypokalemia']],
  ['level', 'Hypothalamus', []],
  ['level', 'Hypertrophy', []],
  ['level', 'Hypertension or hypotension', []],
  ['tenfold', '0.3 mg daily', ['3 mg daily', '0.03 mg daily']],
  ['tenfold', '1,000 mg', ['10000 mg', '100 mg']],
  ['tenfold', '15 mg/kg', ['150 mg/kg', '1.5 mg/kg']],
  ['tenfold', '1-10 mg', []],
  ['tenfold', '500 mg to 5 g', []],
  ['tenfold', '0,5 mg', []],
  ['tenfold', '0 mg', []],
  ['tenfold', '126 mg/dL', []],
  ['tenfold', ['5 mg', '50 mg'], ['0.5 mg']],
  ['unit', '400 mcg', ['400 mg']],
  ['unit', '10 units', []],
])('the near miss %s of %j is %j', (kind, reference, expected) => {
  expect(key(reference).nearMisses[kind]).toEqual(expected)
})

test.each([
  ['Yes.', 'Is it?', {}, ['no']],
  ['Spleen', 'Which is bigger, left kidney or spleen?', {}, ['left kidney']],
  ['Right', 'Where is it, right or lower right?', {}, ['left']],
  ['Transverse Plane', 'Axial or coronal?', {}, ['coronal']],
  ['Neck', 'Which region?', {}, ['abdomen', 'pelvis']],
  [['CT', 'Magnetic resonance imaging', 'radiograph'], 'Which test?', {}, ['ultrasound', 'PET']],
  [2, 'How many?', {}, ['4', '6', '8']],
  [
    1.5,
    'Value?',
    { unit: 'mL', tolerance: { min: 0, max: 11.5 } },
    ['31.5 mL', '61.5 mL', '91.5 mL'],
  ],
  ['03/04/2020', 'When?', { kind: 'date' }, ['03/04/2021', '03/04/2022', '03/04/2023']],
  ['B', 'Which?', { options: ['ileum', 'colon', 'colon'] }, ['(A) ileum']],
  ['Gout is caused by urate. It hurts.', 'Why?', {}, ['Gout is not caused by urate. It hurts.']],
  ['Some cases are inherited.', 'Why?', {}, []],
  ['It is not inherited.', 'Why?', {}, []],
  ['4th', 'Which ventricle?', {}, []],
  ['Physical therapy', 'Treatment?', {}, []],
])('the wrong answers beside %j, for %s', (reference, question, fields, expected) => {
  expect(key(reference, question, fields).wrong).toEqual(expected)
})

test('a yes or no is restated only where the question is simple', () => {
  expect(key('No', 'Is there an effusion?')).toMatchObject({
    restatements: ['There is no effusion.'],
    denials: ['There is an effusion.'],
  })
  expect(key('yes', 'Are the lungs normal?').restatements).toEqual(['The lungs are normal.'])
  expect(key('yes', 'Is there a cyst or a mass?').restatements).toEqual([])
  expect(key('yes', 'Is there no effusion?').restatements).toEqual([])
  expect(key(['yes', 'no'])).toBeUndefined()
})

test('an answer that is already a denial is not denied', () => {
  expect(['None', 'no fracture', 'Fracture'].map((text) => key(text).isDeniable)).toEqual([
    false,
    false,
    true,
  ])
})

test('terms are abbreviated and spelt out only where that keeps the meaning', () => {
  expect(key('Acute myocardial infarction').equivalents.abbreviated).toEqual(['acute MI'])
  expect(key('Myocardial infarction', 'What does MI stand for?').equivalents.abbreviated).toEqual(
    [],
  )
  expect(key('COPD').equivalents.speltOut).toEqual(['chronic obstructive pulmonary disease'])
  expect(key('PE').equivalents.speltOut).toEqual([])
  expect(key('a pet').equivalents.speltOut).toEqual([])
  expect(key('pulmonary hypertension').equivalents.synonyms).toEqual([])
})

test('every built-in case has a wrong answer', () => {
  const lacking = builtInItems(library).filter(
    (item) => !item.extra && answerKey(item, library.terms).wrong.length === 0,
  )
  expect(lacking).toEqual([])
})
