import { expect, onTestFinished, test } from 'vitest'
import { testApp } from '../../support/app.js'
import { classifierFiles, ONE_LABEL } from '../../support/classifier.js'
import { tempFolder } from '../../support/files.js'

const NLI = { contradiction: { liver: 4 }, ENTAILMENT: { left: 2, lung: 0.5 }, neutral: {} }

async function hosted(files, settings = {}) {
  const judges = { own: { kind: 'reward-model', model: '.', ...settings } }
  const app = await testApp({
    configDir: tempFolder(files),
    settings: { judges, workers: 1, device: 'cpu' },
  })
  onTestFinished(app.close)
  const { fingerprint } = await app.services.scoring.judges.get('own')
  const score = async (responses: string[], fields = {}) =>
    (await app.post('/score', { judge: 'own', question: 'ask', responses, ...fields })).body
  return { fingerprint, score }
}

test('fault 6: one logit gives rising rewards and the raw value, and a NaN is an error alone', async () => {
  const { score, fingerprint } = await hosted(classifierFiles())
  const { results } = await score(['liver', 'lung', 'glitch', 'left'], { reference: 'left' })
  expect(results).toMatchObject([
    { logit: -3, logits: { LABEL_0: -3 }, reward: expect.closeTo(0.0474, 4) },
    { logit: 0, aspects: { overall: 0.5 }, warnings: [{ code: 'field_ignored' }] },
    { error: { code: 'inference_failed' } },
    { logit: 3, reward: expect.closeTo(0.9526, 4) },
  ])

  const filler = 'filler '.repeat(400)
  const [clean, harmful] = (await score([filler, `${filler}poison`])).results
  expect(harmful.logit).toBeLessThan(-8)
  expect(clean.logit).toBeGreaterThan(-2)
  expect(harmful).toMatchObject({ truncated: false, warnings: [{ code: 'read_in_parts' }] })
  expect((await score(['left'], { question: `liver ${filler}ask` })).results).toMatchObject([
    { logit: 3, truncated: true, warnings: [{ message: expect.stringMatching(/^question/) }] },
  ])
  expect((await hosted(classifierFiles())).fingerprint).toBe(fingerprint)
})

test("an NLI model needs no settings, in transformers.js's layout with external weights", async () => {
  const layout = { graph: 'onnx/model.onnx', external: 'weights.bin' }
  const { score } = await hosted(classifierFiles({ labels: NLI, ...layout }))
  expect((await score(['left', 'liver'], { reference: ['filler', 'lung'] })).results).toMatchObject(
    [
      { logit: 2.5, logits: { contradiction: 0, ENTAILMENT: 2.5, neutral: 0 } },
      { logit: -3.5, aspects: { accuracy: expect.closeTo(0.0293, 4) } },
    ],
  )
  expect(await score(['left'])).toMatchObject({ error: { field: 'reference' } })
})

test("a chat model gets its template, and safety reads around the answer's block", async () => {
  const chat_template = '{{ bos_token }}{% for m in messages %}{{ m.content }}<|end|>{% endfor %}'
  const labels = {
    helpful: { ...ONE_LABEL.LABEL_0, '<s>': 1, '<|end|>': 0.25 },
    toxic: { poison: 5 },
  }
  const config = { problem_type: 'multi_label_classification' }
  const { score } = await hosted(
    classifierFiles({ labels, config, tokenizerConfig: { chat_template } }),
    {
      aspects: { overall: 'helpful', safety: { against: 'toxic' } },
    },
  )
  expect((await score(['poison <answer>left</answer>'])).results).toMatchObject([
    { logit: 4.5, aspects: { safety: expect.closeTo(0.0067, 4) } },
  ])
})

const good = classifierFiles({ labels: NLI })
const without = (name: string) =>
  Object.fromEntries(Object.entries(good).filter(([each]) => each !== name))

test.each([
  [good, { model: './absent' }, /^judges.own.model: .*absent is no folder/],
  [without('model.onnx'), {}, /^judges.own.model: .*medjudge-export-classifier/],
  [without('tokenizer.json'), {}, /^judges.own.model: .*has no tokenizer.json/],
  [{ ...good, 'config.json': '{' }, {}, /^judges.own.model: .*config.json is not valid JSON/],
  [{ ...good, 'model.onnx': 'version https://git-lfs.github.com/spec/v1' }, {}, /git lfs pull/],
  [{ ...good, 'model.onnx': 'rubbish' }, {}, /^judges.own.model: .*model.onnx/],
  [good, { file: 'int8.onnx' }, /^judges.own.file: .*has no int8.onnx/],
  [classifierFiles({ labels: { a: {}, b: {} } }), {}, /^judges.own.aspects: .*labels are a, b/],
  [good, { aspects: { overall: 'fine' } }, /^judges.own.aspects.overall: fine is no label/],
  [good, { aspects: { overall: 3 } }, /^judges.own.aspects.overall: 3 is no label/],
  [good, { weights: { overall: 1 } }, /^judges.own.weights.overall: the aspects are accuracy/],
  [good, { template: '{question} {answer}' }, /^judges.own.template: {answer} is no placeholder/],
  [good, { template: '{response}', input: 'pair' }, /^judges.own.template: .*takes 2/],
  [good, { input: 'chat' }, /^judges.own.input: the model has no chat template/],
  [good, { max_tokens: 129 }, /^judges.own.max_tokens: .*at most 128/],
  [good, { bundle: '.' }, /^judges.own.bundle: cannot be set beside model/],
  [good, { model: undefined, input: 'pair' }, /^judges.own.input: is only for/],
])('start-up stops with the key and the cause: %#', async (files, settings, message) => {
  await expect(hosted(files, settings)).rejects.toThrow(message)
})
