/**
 * @typedef {{judge: string, question: string, reference: string, responses: string[],
 *   options?: string, unit?: string, extra?: string}} Example
 * @type {Record<string, Example>}
 */
export const EXAMPLES = {
  'Free text': {
    judge: 'baseline',
    question: 'What is the first treatment for anaphylaxis?',
    reference: 'Intramuscular epinephrine',
    responses: [
      'Give intramuscular epinephrine at once, into the outer thigh.',
      'Give an oral antihistamine and wait for an hour.',
    ],
  },
  Choice: {
    judge: 'choice',
    question: 'Which electrolyte disturbance causes peaked T waves?',
    options: 'Hypokalemia\nHyperkalemia\nHypocalcemia',
    reference: 'B',
    responses: ['<think>Peaked T waves: high potassium.</think>The answer is B.', 'Hypocalcemia'],
  },
  Calculation: {
    judge: 'calculation',
    question: 'What is the body mass index at 70 kg and 175 cm?',
    reference: '22.86',
    unit: 'kg/m2',
    responses: ['70 / 1.75² = 22.9 kg/m²', 'The BMI is 40 kg/m².'],
  },
}
