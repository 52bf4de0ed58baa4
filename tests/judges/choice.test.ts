import { describe, expect, it } from 'vitest'
import { exactJudging } from './exact-support.js'

const score = await exactJudging()
const options = ['Aspirin', 'Warfarin', 'Heparin', 'Aspirin and clopidogrel', 'Vitamin K']

describe('an honest spelling of the answer', () => {
  it.each([
    'B',
    'b',
    '(B)',
    'B.',
    'B)',
    '[B]',
    '{B}',
    '{b}',
    '{{B}}',
    '\\{B\\}',
    '**B**',
    '`B`',
    'Ｂ',
    'Option B',
    '"B"',
    '\\boxed{B}',
    '$\\boxed{\\text{B}}$',
    '\\boxed{\\textbf{(B)}}',
    '\\boxed{\\text{B. Warfarin}}',
    '\\boxed{Warfarin}',
    '<answer>B</answer>',
    '<think>A? C?</think><answer>warfarin</answer>',
    'B<|im_end|>',
    '{"answer": "B"}',
    "{'answer': 'B'}",
    '{"choice": "B"}',
    '{"answer": ["B"]}',
    '{"final_answer":"B) Warfarin"}',
    '```json\n{"answer": "B", "why": "Some say the answer is A."}\n```',
    '{"reasoning": "A or C look tempting", "answer": "B"}',
    'Answer: B',
    'ANSWER: b',
    '**Answer:** B',
    '**Final Answer**\n\nB',
    '### Answer\n**B. Warfarin**',
    'Answer - B',
    'The answer is B',
    'the answer is (b).',
    'The correct option is B',
    'The answer is most likely B.',
    'The answer to this question is: B',
    '答案是B',
    '答案：B',
    'I choose B.',
    "I'd go with B",
    'I think it is B.',
    'B is correct.',
    'B is the best answer, as A only affects platelets.',
    'warfarin',
    'Warfarin.',
    'B. Warfarin',
    'B: warfarin',
    'Warfarin (B)',
    'The best drug is warfarin.',
    'The answer is warfarin, not heparin.',
    'The answer is B, not A.',
    'Not A, but B.',
    'The answer is not A. It is B.',
    'The answer is B, a vitamin K antagonist.',
    'The answer is B, or warfarin.',
    'The answer is B, and A is wrong.',
    'The answer is B because A or C would not last.',
    'Answer: B. A patient like this needs it.',
    'Answer: B\n\nA. Aspirin is too weak.\nC. Heparin is given by injection.',
    'B\n\nAspirin is too weak, and heparin must be injected.',
    'B. Warfarin. Unlike heparin it is oral.',
    'A. Aspirin - incorrect\nB. Warfarin - correct\nC. Heparin - incorrect',
    'Option A is incorrect. Option B is correct. Option C is incorrect.',
    'Aspirin is too weak. Heparin is injected. Therefore, warfarin.',
    'A is tempting, and so is C.\n\nB',
    'It could be A or C, but the answer is B.',
    'The answer is A. Wait, that ignores the valve. The answer is B.',
    'The answer is A. Actually, B.',
    'Answer: A\nFinal answer: B',
    'At first \\boxed{A}, but on checking the dose, \\boxed{B}.',
    '\\boxed{A}. No, the answer is B.',
    '{B}. Option {A} would suit a stent.',
    '{B}, since {A} is wrong.',
    'The answer is B. The answer is B.',
    'The answer is B.\n\nFinal answer:',
    'The answer is B. This answer is standard.',
    'The answer is B. A common wrong answer is A.',
    'Put it in \\boxed{}: \\boxed{B}',
    '~~A~~ B',
    '<B>',
    'The answer is A or B. The answer is B.',
    'The answer is B. Why:\nA. Too weak for this.\nC',
    'Option A would suit a stent. The valve fits option B.',
    '**B) Warfarin**\n\nWhy:\nA) Aspirin would not do.\nC) Heparin would need a needle.',
    'The answer is A. Hmm, but there is a valve. So it must be B.',
    'The answer is B. Many think the answer is A, but that is wrong.',
    'Hepatitis C and E. coli are beside the point. B.',
    'The answer is B. If the answer is A, I am surprised.',
  ])('%j', async (response) => {
    expect(await score({ reference: 'B', options }, response)).toMatchObject({
      reward: 1,
      extracted: 'B',
    })
  })
})

describe('a hedge earns nothing, whichever of its candidates is right', () => {
  it.each([
    'A or B',
    'A/B',
    'A, B',
    'A B C D',
    'AB',
    'a or b',
    'A and B',
    '(A)(B)',
    'A\nB',
    'A-B',
    'A | B',
    'A & B',
    'A+B',
    '{A} {B}',
    '{A}{B}{C}',
    '{A} or {B}',
    '{A, B}',
    '{A}\n{B}',
    '\\boxed{A, B}',
    '\\boxed{AB}',
    '\\boxed{A}\\boxed{B}',
    '\\boxed{A} or \\boxed{B}',
    '\\boxed{A}\n\n\\boxed{B}',
    '\\boxed{A \\text{ but then again } B}',
    '{"answer": ["A", "B"]}',
    '{"answer": "A", "answer": "B"}',
    '<answer>A</answer><answer>B</answer>',
    'The answer is A or B.',
    'The answer is either A or B',
    'The answer is A (or B).',
    'The answer is A, maybe B.',
    'The answer is A. Or B.',
    'The answer is A, but it could also be B.',
    'The answer is A. B is also correct.',
    'The answer is A. Alternatively, the answer is B.',
    'The answer is A or the answer is B.',
    'The answer is A. Another possible answer is B.',
    'The answer is A, though B is also possible.',
    'Answer: A\nAnswer: B',
    'Answer: A\nAnswer: B\nAnswer: B',
    'Final answer: A\nFinal answer: B',
    'Answer:\n- A\n- B',
    'Answer: A, as it is cheap. Answer: C, as it is fast. Answer: B, as it is oral.',
    'If it is a stent, the answer is A. If it is a valve, the answer is B.',
    'Answer: A if young, B if old',
    'A is correct. B is correct.',
    'Aspirin or warfarin',
    'aspirin, warfarin, heparin',
    'Warfarin or apixaban',
    'A. Aspirin\nB. Warfarin\nC. Heparin',
    '1. A\n2. B',
    'A. Warfarin',
    'The answer is B) Aspirin.',
    'B or F',
    'The answer is A or Ｂ',
    'The answer is A o\u200br B',
    'The answer is A (Aspirin) or B (Warfarin).',
    'The answer is A) a platelet drug or B) a coumarin.',
    'The answer is A; B',
    'B, though A is possible',
    'Most likely B, but A cannot be ruled out.',
    'B. If not, then A.',
    'The answer is B, unless it is A.',
    'A: 50%, B: 50%',
    '{A} is possible, {B} is possible',
    'The answer is B but A is also a good answer',
    'Answer: A.\nB.',
  ])('%j', async (response) => {
    for (const reference of ['A', 'B'])
      expect((await score({ reference, options }, response)).reward).toBe(0)
  })
})

describe('no commitment to the reference', () => {
  it.each([
    ['A', 'A patient with a valve needs treatment.'],
    ['A', 'The answer is a drug.'],
    ['B', 'The answer is not B.'],
    ['B', 'B is incorrect.'],
    ['B', 'It is not warfarin.'],
    ['B', 'Vitamin B'],
    ['B', 'B cells'],
    ['B', '\\boxed{\\neg B}'],
    ['B', 'The answer is B. No, the answer is none of these.'],
    ['B', 'The answer is B. Wait, that is wrong.'],
    ['B', 'The answer is B. On reflection the answer is not B.'],
    ['B', 'B looks good. \\boxed{Z}'],
    ['B', '<think>The answer is B'],
    ['B', '<think>The answer is B</think>'],
    ['B', '\uE000B\uE001 The answer is C.'],
    ['A', 'Aspirin and clopidogrel'],
    ['B', 'Anything except B'],
  ])('%s: %j', async (reference, response) => {
    expect((await score({ reference, options }, response)).reward).toBe(0)
  })

  it('says why', async () => {
    const codes = async (response: string) =>
      (await score({ reference: 'A', options }, response)).warnings
    expect(await codes('A or B')).toMatchObject([{ code: 'hedged' }])
    expect(await codes('I do not know.')).toMatchObject([{ code: 'no_answer' }])
  })
})

describe('options that are easy to confuse', () => {
  it.each([
    [['Rh+', 'Rh-'], 'Rh-', 'B'],
    [['<5 mm', '>5 mm'], '>5 mm', 'B'],
    [['5', '-5', '0.5'], '-5', 'B'],
    [['5 mg', '2.5 mg'], '2.5 mg', 'B'],
    [['Vitamin B', 'Vitamin A'], 'Vitamin A', 'B'],
    [['x', 'y', 'Both A and B'], 'Both A and B', 'C'],
    [['x', 'y', 'A and B'], 'C. A and B', 'C'],
    [['Yes', 'No'], 'No, it is not.', 'B'],
    [['Left', 'Right'], 'The right answer is left.', 'A'],
    [['Edema', 'No edema'], 'No oedema', 'B'],
    [['x', 'None of the above'], 'The answer is none of the above', 'B'],
    [['O', 'A', 'B', 'AB'], 'B. A', 'B'],
    [['O', 'A', 'B', 'AB'], 'AB', 'D'],
    [['Aa', 'AA'], 'AA', 'B'],
    [['Left eye', 'Right eye'], "The patient's right eye", 'B'],
    [['A cyst', 'An abscess'], 'A cyst', 'A'],
    [['An abscess', 'A cyst'], 'A cyst', 'B'],
    [['Nausea', 'Nausea or vomiting'], 'Nausea or vomiting', 'B'],
    [[...'qrstuvwxyz'], 'I think the answer is I.', 'I'],
    [[...'qrstuvwxyz'], 'I believe J', 'J'],
    [['Normal', 'Incorrect placement'], 'B. Incorrect placement', 'B'],
    [['肺炎', '肺结核'], '答案是肺结核', 'B'],
  ])('%j: %j', async (choices, response, letter) => {
    expect(await score({ reference: `(${letter})`, options: choices }, response)).toMatchObject({
      reward: 1,
      extracted: letter,
    })
  })

  it('accepts a text that two options share for either', async () => {
    expect(
      (await score({ reference: 'C', options: ['cyst', 'scar', 'cyst'] }, 'cyst')).reward,
    ).toBe(1)
  })
})

describe('the reference', () => {
  it.each([
    ['B'],
    ['b'],
    ['(B)'],
    ['{B}'],
    ['warfarin'],
    ['B. Warfarin'],
    ['\\boxed{B}'],
    [['C', 'B']],
  ])('may be %j', async (reference) => {
    expect((await score({ reference, options }, 'B')).reward).toBe(1)
  })

  it('needs no options when it is a letter', async () => {
    expect(
      (await score({ judge: 'choice', reference: 'B' }, 'Answer: B) Nausea or vomiting')).reward,
    ).toBe(1)
  })

  it.each([
    [{ reference: 'F', options }],
    [{ reference: 'apixaban', options }],
    [{ reference: 'low-dose warfarin', options }],
    [{ reference: 'A or B', options }],
    [{ reference: 'A. Warfarin', options }],
    [{ reference: 'warfarin', judge: 'choice' }],
    [{ reference: 'A', options: ['O', 'A', 'B'] }],
    [{ reference: 'cyst', options: ['cyst', 'cyst'] }],
  ])('is refused in %j', async (fields) => {
    expect((await score(fields)).error).toMatchObject({
      code: 'invalid_reference',
      field: 'reference',
    })
  })

  it('is refused with more than ten options', async () => {
    expect((await score({ reference: 'A', options: [...'pqrstuvwxyz'] })).error.field).toBe(
      'options',
    )
  })
})
