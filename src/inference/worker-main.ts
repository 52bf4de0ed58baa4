// The entry point of a worker process that hosts a bundle.
import { decodeSquare, useDecodingThreads } from '../images/decode.js'
import { host, type RunJob } from './host.js'
import type { BundleContract } from './jobs.js'
import { Lexicon } from './lexicon.js'
import { type Model, read } from './read.js'
import { Sessions } from './sessions.js'

host<BundleContract>(async (bundle, placement, warming) => {
  // First, so that a missing provider is found before the slower imports.
  const sessions = await Sessions.open({ bundle, ...placement })
  const { Tokenizer } = await import('./tokenizer.js')
  const tokenizer = await Tokenizer.load(bundle)
  const lexicon = await Lexicon.load(bundle)
  const { manifest } = bundle
  useDecodingThreads(placement.threads)

  const run: RunJob<BundleContract> = async (job, { step, infer, time, signal }) => {
    if (job.kind === 'embed') {
      const options = { size: manifest.image.size, maxPixels: job.maxPixels }
      const { pixels, warnings } = await step('image', () => decodeSquare(job.bytes, options))
      return { features: await step('image', () => sessions.embed(pixels)), warnings }
    }
    const inTurn: Model['sessions'] = {
      score: (sequence, image) => infer(sessions, { sequence, image }, sequence.tokens.length),
    }
    // Until its first run, `read` is tokenizing.
    return time('tokenize', () =>
      read(job, { manifest, tokenizer, lexicon, sessions: inTurn }, signal),
    )
  }

  const image = await sessions.embed(new Uint8Array(manifest.image.size ** 2 * 3))
  const text = 'warm up'
  const texts = { question: text, references: [text], answer: text, visible: text }
  await run({ kind: 'read', ...texts, image }, warming)
  return run
})
