// Each fixture is what training/tests/test_train.py exported when its format version was current.
import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { expect, onTestFinished, test } from 'vitest'
import { testApp } from '../support/app.js'

test.each([1, 2])('a bundle of version %i scores as it did in PyTorch', async (version) => {
  const bundle = fileURLToPath(new URL(`fixtures/bundle-${version}`, import.meta.url))
  const { cases } = JSON.parse(readFileSync(`${bundle}/probes.json`, 'utf8'))
  const { question, reference, response, heads } = cases[0]
  const app = await testApp({ settings: { judges: { stored: { kind: 'reward-model', bundle } } } })
  onTestFinished(app.close)
  const { body } = await app.post('/score', {
    judge: 'stored',
    question,
    reference,
    responses: [response],
  })
  for (const aspect of ['relevance', 'responsiveness', 'safety']) {
    expect(body.results[0].aspects[aspect]).toBeCloseTo(heads[aspect], 2)
  }
})
