import { join } from 'node:path'
import { expect, it } from 'vitest'
import { withServices } from '../../../src/cli/with-services.js'
import { tempFolder } from '../../support/files.js'

const upstream = { kind: 'upstream', url: 'http://127.0.0.1/v1', model: 'm' }
const cascade = { kind: 'cascade', cheap: 'choice', costly: 'labels' }

it.each([
  [{ ...upstream, url: 'localhost:8000' }, '.url: expected an http(s) URL'],
  [{ ...upstream, url: 'http://me:secret@localhost' }, '.url: may not hold a user name'],
  [{ ...upstream, model: undefined }, '.model: is required'],
  [{ ...upstream, api_key: 'secret' }, '.api_key: unknown field'],
  [{ ...upstream, api_key_env: 'sk-secret' }, ".api_key_env: expected a variable's name"],
  [
    { ...upstream, api_key_env: 'NO_SUCH_KEY' },
    '.api_key_env: the variable NO_SUCH_KEY is not set',
  ],
  [{ ...upstream, concurrency: 0 }, '.concurrency: Too small'],
  [{ ...upstream, extra_body: { stream: true } }, '.extra_body.stream: is set by medjudge'],
  [{ ...upstream, prompt: 'Grade {question}' }, '.prompt: must hold {response}'],
  [{ ...upstream, prompt: '{response} {refrence}' }, '.prompt: {refrence} is no placeholder'],
  [{ ...upstream, aspects: { tone: {} } }, '.aspects.tone: is not built in'],
  [{ ...upstream, aspects: { reason: 'Why' } }, '.aspects.reason: a name is'],
  [{ ...upstream, aspects: {} }, '.aspects: one needs a weight'],
  [{ ...upstream, preset: 'match', aspects: { a: 'b' } }, '.aspects: does not go with the preset'],
  [{ ...upstream, api: 'classify', preset: 'match' }, '.preset: does not go with api: classify'],
  [{ ...upstream, logit_scale: 2 }, '.logit_scale: does not go with api: chat'],
  [{ ...cascade, costly: 'choice' }, '.costly: is the same judge'],
  [{ ...cascade, costly: 'nobody' }, ': its member nobody is not a judge'],
  [{ ...cascade, costly: 'big' }, ': it is made of itself'],
  [{ ...cascade, unsure: { min: 0.9 } }, '.unsure: min must be less than max'],
])('stops start-up on %j, with its file, key and cause', async (big, message) => {
  const text = JSON.stringify({ judges: { baseline: false, big } })
  const config = join(tempFolder({ 'judges.yaml': text }), 'judges.yaml')
  const error = await withServices({ config }, ({ scoring }) => scoring.judges.warm()).catch(String)
  expect(error).toContain(`${config}: judges.big${message}`)
  expect(error).not.toContain('secret')
})
