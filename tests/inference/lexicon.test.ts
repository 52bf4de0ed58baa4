import { expect, test } from 'vitest'
import { alignQuantities } from '../../src/inference/equal-quantities.js'
import { Lexicon } from '../../src/inference/lexicon.js'

const lexicon = new Lexicon([
  ['myocardial infarction', 'MI', 'heart attack'],
  ['aortic stenosis', 'AS'],
  ['pulmonary embolism', 'PE'],
  ['hypertension', 'high blood pressure'],
  ['pulmonary hypertension'],
  ['twice daily', 'b.i.d.'],
  ['pneumothorax', 'ptx'],
  ['HER2-positive', 'HER2+'],
])

test.each([
  ['An MI.', 'myocardial infarction', 'An myocardial infarction.'],
  ['Two heart-attacks', 'acute MI', 'Two MI'],
  ['mi', 'heart attack', 'heart attack'],
  ['5 mg b.i.d', '5 mg twice daily', '5 mg twice daily'],
  ['A LKM', 'left kidney mass', 'A left kidney mass'],
])('"%s" against "%s" reads "%s"', (response, reference, expected) => {
  expect(lexicon.align(response, { reference, question: '' })).toBe(expected)
})

test.each([
  ['as far as I see', 'aortic stenosis'],
  ['PE', 'pleural effusion'],
  ['pulmonary hypertension', 'high blood pressure'],
  ['In the heart. Attack it.', 'MI'],
  ['NO', 'nasal obstruction'],
  ['HER2-negative', 'HER2-positive'],
  ['MI', 'stroke'],
])('"%s" against "%s" stays as it is', (response, reference) => {
  expect(lexicon.align(response, { reference, question: '' })).toBe(response)
})

test("a closed question's own terms count", () => {
  const asked = { reference: 'no', question: 'Is there a pneumothorax?' }
  expect(lexicon.align('No PTX.', asked)).toBe('No pneumothorax.')
})

test.each([
  ['Give 0.5 g now', '500 mg', 'Give 500 mg now'],
  ['1,000 micrograms', '1 mg', '1 mg'],
  ['A 25mm mass', '2.5 cm', 'A 2.5 cm mass'],
  ['5 g', '500 mg', '5 g'],
  ['500 mcg', '500 mg', '500 mcg'],
  ['500 mg/kg', '0.5 g', '500 mg/kg'],
  ['0.25-0.5 g', '500 mg', '0.25-0.5 g'],
  ['0,5 g', '5000 mg', '0,5 g'],
])('the quantity in "%s" against "%s" reads "%s"', (response, reference, expected) => {
  expect(alignQuantities(response, reference)).toBe(expected)
})
