import sharp from 'sharp'
import { describe, expect, test } from 'vitest'
import { wilson } from '../../../src/eval/statistics/wilson.js'
import { probeJudge } from '../../support/judges.js'
import { chatServer, figure, picture, workbench } from '../support.js'

describe('mcq', () => {
  const ROWS = [
    { id: 1, question: 'Q1', options: ['0.9', '0.1'], answer: 'A' },
    { id: 2, question: 'Q2', options: { A: '0.9', B: '0.2', C: '0.1', D: '0.3' }, answer: '0.2' },
    { id: 3, question: 'Q3', options: ['0.5', '0.50', '0.1', '0.2'], answer_index: 1 },
  ]

  test('a judge ranks the options without seeing the right one', async () => {
    const { write, run } = workbench()
    const probe = probeJudge()
    const report = await run({ kind: 'mcq', path: write('rows.jsonl', ROWS) }, probe.options)
    expect(figure(report, 'top_choice')).toMatchObject({ value: 1.5 / 3, n: 3 })
    expect(figure(report, 'top_choice', { subject: 'chance' }).value).toBeCloseTo(1 / 3)
    expect(figure(report, 'top_choice', { subject: 'word overlap' }).value).toBeCloseTo(1 / 3)
    expect(probe.cases.flatMap(({ references }) => references)).toEqual([])
  })

  test('answers are joined by id, and a missing one is wrong', async () => {
    const { write, run } = workbench()
    const answers = [
      write('small.csv', 'ID,Completion\n2,{B}\n1,The answer is B\n1,A\n9,A\n'),
      write(
        'large.jsonl',
        [...'ABB'].map((response, at) => ({ id: at + 1, response })),
      ),
    ]
    const report = await run({ kind: 'mcq', path: write('rows.jsonl', ROWS), answers })
    expect(figure(report, 'accuracy', { subject: 'small' }).value).toBe(1 / 3)
    expect(figure(report, 'accuracy', { subject: 'large' }).value).toBe(1)
    expect(figure(report, 'not_answered', { subject: 'small' }).value).toBe(1 / 3)
    expect(report.notes).toEqual(['small covers 2 of 3 questions; the rest count as wrong.'])
    expect(report.problems.first).toEqual([
      { place: 'small.csv, line 4', message: 'answers a question a second time' },
      { place: 'small.csv, line 5', message: 'no question has its id' },
    ])
  })

  test('a numbered answer is not guessed at', async () => {
    const { write, run } = workbench()
    const path = write('rows.csv', 'question,opa,opb,answer\nQ,left,right,1\n')
    await expect(run({ kind: 'mcq', path })).rejects.toThrow('map answer_index')
  })
})

describe('rexinthewild', () => {
  const CSV = `file_name,question,choice_a,choice_b,choice_c,choice_d,choice_e,answer,tag
images/PMC1_a.jpg,Which eye?,Left,Right,Both,,,Right,Eyes
images/PMC2_b.jpg,Which eye?,Left,Right,Both,,,Left,eyes
images/PMC2_b.jpg,Which subfigure?,B,A,C (lower panel),D,,A,Other
`
  async function benchmark() {
    const bench = workbench()
    bench.write('rexinthewild.csv', CSV)
    bench.write('images/PMC1_a.jpg', await picture(0).jpeg().toBuffer())
    const turned = picture(200, [16, 8]).withMetadata({ orientation: 6 })
    bench.write('images/PMC2_b.jpg', await turned.jpeg().toBuffer())
    return { ...bench, flags: { kind: 'rexinthewild', path: bench.folder, concurrency: '1' } }
  }

  test("the benchmark's own result files are graded, with no photographs at hand", async () => {
    const { write, run } = workbench()
    const results = `pmcid,image_file_name,question,answer,gpt_answer
PMC2,b.jpg,Which subfigure?,A,A
PMC2,b.jpg,Which eye?,Left,Left
PMC1,a.jpg,Which eye?,Right,Left
`
    const answers = [write('gpt.csv', results)]
    const report = await run({ kind: 'rexinthewild', path: write('q.csv', CSV), answers })
    expect(figure(report, 'accuracy')).toMatchObject({ value: 2 / 3, wilson: wilson(2 / 3, 3) })
    expect(figure(report, 'accuracy', { slice: 'Eyes' })).toMatchObject({ value: 0.5, n: 2 })
    expect(figure(report, 'accuracy', { slice: 'Other' }).value).toBe(1)
    expect(report.quoted.map(({ value }) => value)).toEqual([0.78, 0.72, 0.68, 0.37])
  })

  test('a model is asked with the upright photograph, and never shown the answer', async () => {
    const { run, flags } = await benchmark()
    const { endpoint, requests } = await chatServer(() => '<think>A?</think> {B}')
    const report = await run({
      ...flags,
      endpoint,
      model: ['m'],
      endpointBody: '{"max_tokens": 9}',
    })
    expect(figure(report, 'accuracy').value).toBe(2 / 3)
    expect(requests[0]).toMatchObject({
      path: '/v1/chat/completions',
      key: 'Bearer secret',
      temperature: 0,
      max_tokens: 9,
    })
    expect(requests[0].text).toMatch('Which eye?\nA. Left\nB. Right\nC. Both\n')
    expect(requests[1].text).toBe(requests[0].text)
    const sent = Buffer.from(requests[1].content[0].image_url.url.split(',')[1], 'base64')
    expect(await sharp(sent).metadata()).toMatchObject({ width: 8, height: 16 })
  })

  test('wrong answers are sorted into kinds, and an unclear verdict is a failure', async () => {
    const { run, flags, output } = await benchmark()
    const { endpoint, requests } = await chatServer((text, model) => {
      if (model === 'm') return '<|im_start|>{C}'
      return text.includes('subfigure')
        ? 'location or reasoning'
        : '<think>reasoning</think>Geometry.'
    })
    const report = await run({ ...flags, endpoint, model: ['m'], sorterModel: 'sorter' })
    expect(figure(report, 'error_kind', { aspect: 'geometry' })).toMatchObject({ value: 1, n: 2 })
    expect(report.problems.failed_calls).toBe(1)
    expect(requests[1].text).not.toContain('<|')
    expect(output('report.html')).toContain('geometry (model-labelled)')
  })

  test('a judge that ranks the options gets the photograph', async () => {
    const { run, flags } = await benchmark()
    const probe = probeJudge(({ answer }, { images }) =>
      Number(answer === 'Left' && images.length === 1),
    )
    expect(figure(await run(flags, probe.options), 'top_choice').value).toBe(1.25 / 3)
  })
})
