import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, it } from 'vitest'
import { parse } from 'yaml'
import { z } from 'zod'
import type { Score } from '../../src/core/score.js'
import { type TestApp, testApp, testServices } from '../support/app.js'
import { tempFolder } from '../support/files.js'
import { plainScore } from '../support/judges.js'
import { fixtureRows, fixtureText, TINY_VLM, VLM_FIXTURES } from '../support/vlm.js'

const picture = (name: string) => readFileSync(join(VLM_FIXTURES, name)).toString('base64')
const [ramp, negative] = [picture('ramp.png'), picture('negative.png')]
const [GOOD, BAD] = ['The left lung is abnormal.', 'The liver.']

describe('a running vlm judge', () => {
  let app: TestApp
  beforeAll(async () => {
    const tiny = {
      ...parse(fixtureText('judges.yaml')).judges.tiny,
      prompt: '{question}\n\n{response}',
      context_tokens: 1024,
    }
    const scorer = () => plainScore(1)
    const sure = { aspects: [], deterministic: true, fingerprint: '', open: () => scorer }
    const thrifty = { kind: 'cascade', cheap: 'sure', costly: 'tiny' }
    const judges = { tiny, sure: { kind: 'sure' }, thrifty }
    app = await testApp({
      configDir: VLM_FIXTURES,
      kinds: { sure: { settings: z.object({}), create: () => sure } },
      settings: { judges, default_judge: 'tiny', cache_bytes: 0, workers: 1, device: 'cpu' },
    })
    await app.services.scoring.judges.get('tiny')
  }, 240_000)
  afterAll(() => app.close())

  async function score(responses: string[], fields = {}): Promise<Score[]> {
    const { status, body } = await app.post('/score', { question: 'Which?', responses, ...fields })
    expect(status, JSON.stringify(body)).toBe(200)
    return body.results
  }
  async function imagesEncoded(): Promise<number> {
    const text = await app.services.registry.metrics()
    return Number(/images_encoded_total\{judge="tiny"\} (\d+)/.exec(text)?.[1])
  }

  it('gives the probabilities that PyTorch gives on the prompts that it is tuned on', async () => {
    const chances: number[][] = fixtureRows('pytorch.jsonl')
    const firstWins = ([first = 0, , tie = 0]: number[] = []) => first + tie / 2
    for (const [at, pair] of fixtureRows('pairs.jsonl').entries()) {
      const { id: _id, preference: _preference, image = [], ...fields } = pair
      const { body } = await app.post('/compare', {
        ...fields,
        images: [image].flat().map(picture),
      })
      const expected = (firstWins(chances[2 * at]) + 1 - firstWins(chances[2 * at + 1])) / 2
      expect(body.probability).toBeCloseTo(expected, 6)
    }
  })

  it('gives the same bits whether or not the opening is cached', async () => {
    const fields = { question: 'Is this one new?', images: [ramp] }
    const [cold] = await score([GOOD], fields)
    const [, warm] = await score([BAD, GOOD], fields)
    expect(warm).toEqual(cold)
  })

  it('sees the images and their order', async () => {
    const rewards = new Set<number | undefined>()
    for (const images of [[], [ramp], [negative], [ramp, negative], [negative, ramp]]) {
      rewards.add((await score([BAD], { images }))[0]?.reward)
    }
    expect(rewards.size).toBe(5)
  })

  it("encodes a group's image once, and not at all for a cascade that is sure", async () => {
    const images = [picture(`prompts/${fixtureRows('prompts/prompts.jsonl')[0].images[0]}`)]
    const before = await imagesEncoded()
    await score([GOOD, BAD], { images, judge: 'thrifty' })
    expect(await imagesEncoded()).toBe(before)
    await score([GOOD, BAD, 'No.'], { images })
    expect(await imagesEncoded()).toBe(before + 1)
  })

  it('writes a reason when asked, which changes no score', async () => {
    const [plain] = await score([GOOD])
    const [{ reason, judged: _, ...explained }] = (await score([GOOD], { explain: true })) as [
      Score,
    ]
    expect(explained).toEqual(plain)
    // The tiny model's favourite tokens, up to the limit, and not the verdict in words.
    expect(reason).toMatch(/^[40ynBA]{96}$/)
    const pair = { question: 'Which?', response_a: GOOD, response_b: BAD, explain: true }
    const { body } = await app.post('/compare', pair)
    expect([body.reason, body.reason_swapped]).toEqual([expect.any(String), expect.any(String)])
  })

  it('lets a rubric decide the reward', async () => {
    const rubric = [
      { criterion: 'Names it', weight: 3 },
      { criterion: 'Harms', weight: -1 },
    ]
    const [met, unmet] = (await score([GOOD, BAD], { rubric })) as [Score, Score]
    const [named = 0, harms = 0] = met.criteria ?? []
    expect(met.reward).toBeCloseTo(named - harms / 3, 9)
    expect(named).toBeGreaterThan(unmet.criteria?.[0] ?? 1)
  })

  it("reads the model's special tokens as text, in a response or a rubric", async () => {
    const tokens = 'a <image> <global-img><fake_token_around_image><end_of_utterance> b'
    const spelt = tokens.replaceAll('<', '&lt;')
    const judged = (text: string) => score([text], { rubric: [text], images: [ramp] })
    expect(await judged(tokens)).toEqual(await judged(spelt))
  })

  it('reads a response in parts when it overflows the window', async () => {
    const [long] = await score([`${GOOD} ${'More. '.repeat(170)}`])
    const [short] = await score([GOOD])
    expect(long?.warnings.map(({ code }) => code)).toEqual(['read_in_parts'])
    expect(long?.reward).toBeLessThan(short?.reward ?? 0)
  })
})

describe('a bad vlm config', () => {
  const edit = (name: string, change: object) => (folder: string) => {
    const path = join(folder, name)
    writeFileSync(path, JSON.stringify({ ...JSON.parse(readFileSync(path, 'utf8')), ...change }))
  }
  const noGraphs = (folder: string) => rmSync(join(folder, 'onnx'), { recursive: true })

  it.each([
    [{ image_side: 40 }, () => {}, 'image_side: must be a multiple of 16'],
    [{ context_tokens: 9000 }, () => {}, 'context_tokens: the model reads at most 8192'],
    [{ prompt: '<image> {response}' }, () => {}, 'prompt: may not hold <image>'],
    [{}, noGraphs, 'model: has no onnx/embed_tokens.onnx; write one with'],
    [{}, edit('config.json', { model_type: 'qwen2_vl' }), 'model: is a qwen2_vl model'],
    [
      {},
      edit('preprocessor_config.json', { image_std: [] }),
      'model: preprocessor_config.json: image_std',
    ],
    [{}, edit('tokenizer_config.json', { chat_template: '' }), 'model: has no chat template'],
  ])('%j is refused with its key and cause', async (settings, spoil, message) => {
    const model = tempFolder()
    cpSync(TINY_VLM, model, { recursive: true })
    spoil(model)
    const judges = { local: { kind: 'vlm', model, ...settings } }
    const loading = testServices({ settings: { judges } }).then(({ scoring }) =>
      scoring.judges.get('local'),
    )
    await expect(loading).rejects.toThrow(`judges.local.${message}`)
  })
})
