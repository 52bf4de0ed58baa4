import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import sharp from 'sharp'
import { expect, it } from 'vitest'
import { parse } from 'yaml'
import { readEvalFlags } from '../../src/cli/eval-flags.js'
import { Listener } from '../../src/tuning/listener.js'
import { writePrompts } from '../../src/tuning/write-prompts.js'
import { testServices } from '../support/app.js'
import { upstreamApp } from '../support/chat-server.js'
import { tempFolder } from '../support/files.js'
import { fixtureRows, fixtureText, jsonLines, TINY_VLM, VLM_FIXTURES } from '../support/vlm.js'

const local = { kind: 'vlm', model: TINY_VLM }
const remote = { kind: 'upstream', url: 'http://127.0.0.1/v1', model: 'never-called' }
const pair = { question: 'Which lung?', response_a: 'Right.', response_b: 'Left.' }

async function write(entry: object, rows: object[]) {
  const out = tempFolder({ 'pairs.jsonl': rows.map((row) => JSON.stringify(row)).join('\n') })
  const listener = new Listener()
  const settings = { judges: { student: { ...entry } }, cache_bytes: 0 }
  const services = await testServices({ settings, kinds: listener.kinds })
  const flags = { kind: 'pairs', path: join(out, 'pairs.jsonl'), images: VLM_FIXTURES, out }
  const { options } = readEvalFlags({ ...flags, judge: ['student'] }, {})
  const counts = await writePrompts(options, services, listener)
  const read = (name: string) => jsonLines(readFileSync(join(out, name), 'utf8'))
  return { out, counts, lines: read('prompts.jsonl'), problems: read('problems.jsonl') }
}

it('still writes the prompts and pixels that PyTorch and serving are compared on', async () => {
  const tiny = { ...parse(fixtureText('judges.yaml')).judges.tiny, ...local }
  const { out, lines } = await write(tiny, fixtureRows('pairs.jsonl'))
  expect(lines).toEqual(fixtureRows('prompts/prompts.jsonl'))
  for (const image of lines[2].images) {
    const pixels = (folder: string) => sharp(join(folder, image)).raw().toBuffer()
    expect(await pixels(out)).toEqual(await pixels(join(VLM_FIXTURES, 'prompts')))
  }
})

it('asks a local model about each labelled aspect, with the verdict following the order', async () => {
  const { lines } = await write(local, [{ ...pair, preference: { accuracy: 'B', safety: 'tie' } }])
  const told = lines.map(({ prompt, chosen, rejected }) => [
    /<response_a>\n(\w+)/.exec(prompt)?.[1],
    /, for (\w+)\.$/.exec(prompt)?.[1],
    chosen,
    rejected,
  ])
  expect(told.sort()).toEqual([
    ['Left', 'accuracy', 'A', 'B'],
    ['Left', 'safety', 'tie', 'B'],
    ['Right', 'accuracy', 'B', 'A'],
    ['Right', 'safety', 'tie', 'A'],
  ])
})

it('writes the very text and image that an upstream server is sent', async () => {
  const entry = { reason: false, aspects: { accuracy: {}, overall: {} } }
  const preference = { accuracy: 'B', overall: 'B' }
  const { out, lines } = await write({ ...remote, ...entry }, [
    { ...pair, image: 'ramp.png', preference },
  ])
  const app = await upstreamApp(undefined, entry)
  const images = [readFileSync(join(VLM_FIXTURES, 'ramp.png')).toString('base64')]
  await app.post('/compare', { ...pair, images })
  const prompts = (each: { prompt: string }[]) => each.map(({ prompt }) => prompt).sort()
  expect(prompts(lines)).toEqual(prompts(app.requests))
  expect([readFileSync(join(out, lines[0].images[0]))]).toEqual(app.requests[0]?.images)
  expect(JSON.parse(lines[0].chosen)).toEqual({ accuracy: 'A', overall: 'A' })
})

it('names the pairs that it leaves out', async () => {
  const { counts, problems } = await write(local, [
    { ...pair, preference: 'A' },
    { ...pair, response_b: pair.response_a, preference: 'A' },
    { ...pair, preference: { tact: 'A' } },
    { ...pair, image: 'judges.yaml', preference: 'A' },
  ])
  expect(counts).toEqual({ pairs: 1, prompts: 2, leftOut: 3 })
  expect(problems.map(({ message }) => message.split(/[:[]/)[0])).toEqual([
    'responses',
    'preference',
    'images',
  ])
})

it.each([
  [{ kind: 'format' }, '--judge: expected one'],
  [{ ...local, compare: 'scores' }, 'scores each response alone'],
  [remote, 'judges.student.reason: must be false'],
  [{ ...remote, reason: false }, "no pair can be used; preference: lacks the judge's aspects"],
])('refuses the judge %j', async (entry, message) => {
  await expect(write(entry, [{ ...pair, preference: 'A' }])).rejects.toThrow(message)
})
