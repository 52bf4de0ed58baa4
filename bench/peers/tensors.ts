// Turns tasks into the very tensors that the server would run, for the limit and the answer checks.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { decodeSquare } from '../../src/images/decode.js'
import { openBundle } from '../../src/inference/bundle.js'
import type { Texts } from '../../src/inference/classifier/contract.js'
import { Encoder } from '../../src/inference/classifier/encoder.js'
import { type Window, Windows } from '../../src/inference/classifier/windows.js'
import { Lexicon } from '../../src/inference/lexicon.js'
import { type Model, read } from '../../src/inference/read.js'
import { Sessions } from '../../src/inference/sessions.js'
import { Tokenizer } from '../../src/inference/tokenizer.js'
import { aspectsOf, rewardOf } from '../../src/judges/reward-model-score.js'
import type { Run } from './bare.js'
import type { Task } from './rows.js'

const CROSS_ENCODER_TOKENS = 512

type Input = Run['inputs'][string]

function ids(values: number[]): Input {
  return { type: 'int64', data: BigInt64Array.from(values, BigInt), dims: [1, values.length] }
}

function floats(data: Float32Array): Input {
  return { type: 'float32', data, dims: [1, data.length] }
}

export type CrossEncoder = ReturnType<typeof crossEncoder>

export function crossEncoder(folder: string) {
  const encoder = new Encoder(JSON.parse(readFileSync(join(folder, 'tokenizer.json'), 'utf8')), {
    format: { templates: [[{ field: 'question' }], [{ field: 'response' }]], framed: true },
    specialTokens: [],
    hasTokenTypes: false,
  })
  const count = (text: string) => encoder.count(text)
  const encode = (texts: Texts) => ({ ...encoder.encode(texts), texts })
  const windows = new Windows({ count, encode }, CROSS_ENCODER_TOKENS)

  function windowsOf({ question, responses: [response = ''] }: Task) {
    return [...windows.of({ question, reference: '', response })] as (Window & { texts: Texts })[]
  }

  function runsOf(task: Task): Run[] {
    return windowsOf(task).map((window) => ({
      graph: join(folder, 'model.onnx'),
      inputs: {
        input_ids: ids(window.ids),
        attention_mask: ids(window.ids.map(() => 1)),
        token_type_ids: ids(window.types),
      },
    }))
  }

  return { count, windowsOf, runsOf }
}

/** Scores the groups once, since a response's second reading depends on its first. */
export async function rehearse(folder: string, groups: Task[], threads: number) {
  const bundle = await openBundle(folder)
  const { manifest } = bundle
  const graphOf = (name: 'score' | 'image') => join(folder, manifest.graphs.cpu?.[name] ?? '')
  const sessions = await Sessions.open({ bundle, provider: 'cpu', threads })
  const runs: Run[] = []
  const score: Model['sessions']['score'] = (sequence, image) => {
    const inputs = {
      tokens: ids(sequence.tokens),
      segments: ids(sequence.segments),
      image: floats(image as Float32Array),
      has_image: floats(Float32Array.of(1)),
    }
    runs.push({ graph: graphOf('score'), inputs })
    return sessions.score(sequence, image)
  }
  const [tokenizer, lexicon] = await Promise.all([Tokenizer.load(bundle), Lexicon.load(bundle)])
  const model = { manifest, tokenizer, lexicon, sessions: { score } }

  const rewards: number[] = []
  const { size } = manifest.image
  for (const { question, reference = '', responses, image: bytes } of groups) {
    const { pixels } = await decodeSquare(bytes as Buffer, { size, maxPixels: 1e8 })
    const input: Input = { type: 'uint8', data: pixels, dims: [1, size, size, 3] }
    runs.push({ graph: graphOf('image'), inputs: { pixels: input } })
    const image = await sessions.embed(pixels)
    for (const answer of responses) {
      const job = { question, references: [reference], answer, visible: answer, image }
      const reading = await read({ kind: 'read', ...job }, model, new AbortController().signal)
      const [text] = 'answers' in reading ? reading.answers : []
      rewards.push(text ? rewardOf(aspectsOf(text, []), manifest.reward_weights) : 0)
    }
  }
  return { runs, rewards }
}
