/** By operation. Each needs only the exact judges, and a test sends it. */
export const EXAMPLES: Record<string, { path: string; body: object }> = {
  score: {
    path: '/score',
    body: {
      question: 'Which electrolyte disturbance causes peaked T waves?',
      options: ['Hypokalemia', 'Hyperkalemia', 'Hypocalcemia'],
      reference: 'B',
      responses: ['The answer is B.', 'Hypocalcemia'],
    },
  },
  scoreBatch: {
    path: '/score/batch',
    body: {
      items: [
        { judge: 'choice', reference: 'B', responses: ['B', 'C'] },
        { reference: '1.2', unit: 'mg/dL', responses: ['1.2 mg/dL'] },
      ],
    },
  },
  compare: {
    path: '/compare',
    body: { judge: 'choice', reference: 'B', response_a: 'B', response_b: 'C' },
  },
  calculate: { path: '/calculators/bmi', body: { inputs: { weight: '70 kg', height: '175 cm' } } },
  generateCases: { path: '/cases', body: { ids: ['bmi'], count: 2, seed: 1 } },
}
