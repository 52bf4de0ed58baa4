import { describe, expect, it } from 'vitest'
import { exactJudging } from './exact-support.js'

const judge = await exactJudging({
  settings: {
    judges: {
      set: { kind: 'labels', metric: 'exact' },
      chest: {
        kind: 'labels',
        vocabulary: {
          cardiomegaly: ['enlarged heart'],
          'pleural effusion': ['effusion'],
          edema: [],
          pneumothorax: [],
        },
      },
    },
  },
})
const reference = ['cardiomegaly', 'pleural effusion']
const reward = async (response: string, fields: object = {}) =>
  (await judge({ judge: 'labels', reference, ...fields }, response)).reward

describe('findings', () => {
  it.each([
    'cardiomegaly, pleural effusion',
    'Pleural effusions and cardiomegaly.',
    'Cardiomegaly; pleural effusion',
    'cardiomegaly|pleural_effusion',
    '- Cardiomegaly\n- Pleural effusion',
    '1. **Cardiomegaly**\n2. **Pleural effusion**',
    '["cardiomegaly", "pleural effusion"]',
    '{"findings": ["cardiomegaly", "pleural effusion"]}',
    '\\boxed{cardiomegaly, pleural effusion}',
    '\\boxed{cardiomegaly} \\boxed{pleural effusion}',
    'Findings: cardiomegaly with a small left pleural effusion.',
    'The chest X-ray shows mild cardiomegaly and bilateral pleural effusions.',
    'Cardiomegaly and pleural effusion. No pneumothorax, edema or consolidation.',
    'No pneumothorax, cardiomegaly, pleural effusion',
    'Cardiomegaly and pleural effusion without edema. The bones are normal.',
    'No edema but cardiomegaly and pleural effusion',
    'Cardiomegaly: yes\nPleural effusion: present\nEdema: no\nPneumothorax: absent',
    'cardiomegaly, cardiomegaly, pleural effusion',
    '{"cardiomegaly": true, "pleural effusion": true, "edema": false}',
    'No change in the cardiomegaly and pleural effusion.',
    'Edema crossed my mind, as did pneumonia.\n\nAnswer: cardiomegaly, pleural effusion\n\nThe heart is wide.',
    'Present:\n- cardiomegaly\n- pleural effusion\nAbsent:\n- edema\n- pneumothorax',
  ])('%j earns 1', async (response) => {
    expect(await reward(response)).toBe(1)
  })

  it.each([
    ['cardiomegaly', 2 / 3],
    ['cardiomegaly, pleural effusion, edema', 0.8],
    ['cardiomegaly, pulmonary edema', 0.5],
    ['Cardiomegaly. No pleural effusion.', 2 / 3],
    ['Cardiomegaly; pleural effusion is not seen.', 2 / 3],
    ['Cardiomegaly, possible pleural effusion', 0.5],
    ['Cardiomegaly. Pleural effusion or edema.', 0.4],
    ['Cardiomegaly. Pleural effusion. No pleural effusion.', 0.5],
    ['cardiomegaly pleural effusion edema pneumonia atelectasis fracture', 0.5],
    ['normal cardiomegaly, normal pleural effusion, normal edema', 0],
    ['No cardiomegaly or pleural effusion.', 0],
    ['No evidence of edema, cardiomegaly, or pleural effusion.', 0],
    ['Cardiomegaly and pleural effusion are absent.', 0],
    ['Negative for cardiomegaly and pleural effusion', 0],
    ['No edema, cardiomegaly, and pleural effusion', 0],
    ["There isn't any cardiomegaly.", 0],
    ['cardiomegaly or pleural effusion', 0],
    ['Cardiomegaly cannot be excluded.', 0],
    ['Normal study.', 0],
    ['pericardial effusion', 0],
  ])('%j earns %d', async (response, expected) => {
    expect(await reward(response)).toBeCloseTo(expected)
  })

  it.each([
    ['cardiomegaly, edema', 'oedema and cardiomegaly', 1],
    ["['edema', 'mass']", 'masses, edema', 1],
    [['rib fracture'], 'Fracture of the ribs', 1],
    [['hand, foot and mouth disease', 'fever'], 'Fever and hand, foot and mouth disease', 1],
    [['left effusion'], 'right effusion', 0],
    [['left effusion'], 'left right effusion', 0],
    [['hepatitis A'], 'hepatitis B', 0],
    [['type 1 diabetes'], 'type 2 diabetes', 0],
    [['thorax'], 'pneumothorax', 0],
    [['displaced fracture'], 'non-displaced fracture', 0],
    [['absent reflexes'], 'Absent reflexes', 1],
    ['No Finding', 'No acute findings.', 1],
    ['No Finding', 'Normal', 1],
    ['No Finding', 'edema', 0],
    ['No Finding', 'the', 0],
    ['No Finding', 'I do not know', 0],
    [['edema', 'no effusion'], 'edema', 1],
  ])('reference %j: %j earns %d', async (wanted, response, expected) => {
    expect(await reward(response, { reference: wanted })).toBe(expected)
  })

  it('reports the set that it read, and its measures', async () => {
    expect(await judge({ judge: 'set', reference }, 'Cardiomegaly')).toMatchObject({
      reward: 0,
      extracted: ['cardiomegaly'],
      aspects: { precision: 1, recall: 0.5, exact: 0 },
    })
  })
})

describe('with a vocabulary', () => {
  it('reads synonyms and ignores other prose', async () => {
    expect(
      await reward('An enlarged heart, and a layering effusion blunts the angle.', {
        judge: 'chest',
      }),
    ).toBe(1)
  })

  it('counts every label, however they are run together', async () => {
    expect(
      await reward('cardiomegaly effusion edema pneumothorax', { judge: 'chest' }),
    ).toBeCloseTo(2 / 3)
  })

  it('refuses a reference outside it', async () => {
    expect((await judge({ judge: 'chest', reference: ['fracture'] })).error.code).toBe(
      'invalid_reference',
    )
  })

  it('takes more than ten options as one', async () => {
    const options = [
      ...reference,
      ...'edema mass nodule hernia fibrosis emphysema pneumonia fracture atelectasis'.split(' '),
    ]
    expect(
      await reward('Obvious cardiomegaly, pleural effusion and atelectasis', { options }),
    ).toBe(0.8)
  })
})

describe('select-all questions', () => {
  const fields = { reference: ['A', 'C'], options: ['Fever', 'Rash', 'Cough', 'Pain'] }
  it.each([
    ['A, C', 1],
    ['C and A', 1],
    ['AC', 1],
    ['a, c', 1],
    ['A C', 1],
    ['{A}, {C}', 1],
    ['\\boxed{A,C}', 1],
    ['{"answer": ["A", "C"]}', 1],
    ['fever and cough', 1],
    ['B is tempting. The answers are A and C.', 1],
    ['Answer:\nA. Fever\nC. Cough', 1],
    ['A and C, not B', 1],
    ['Fever and cough, but no rash or pain', 1],
    ['A: true\nB: false\nC: true\nD: false', 1],
    ['Answer: A and C. B does not fit, and D comes later.', 1],
    ['A', 2 / 3],
    ['A, B, C, D', 2 / 3],
    ['A or C', 0],
    ['A, maybe C', 0],
    ['B, D', 0],
  ])('%j earns %d', async (response, expected) => {
    expect(await reward(response, fields)).toBeCloseTo(expected)
  })

  it.each([['A, C'], ['AC'], ['A and C'], ['["A","C"]'], [['fever', 'cough']]])(
    'takes the reference %j',
    async (wanted) => {
      expect(await reward('A, C', { ...fields, reference: wanted })).toBe(1)
    },
  )

  it('needs no options when the reference is letters', async () => {
    expect(await reward('Answer: A and C', { reference: ['A', 'C'] })).toBe(1)
  })
})
