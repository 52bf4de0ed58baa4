// The entry point of a worker process. It takes one job at a time.
import { MedjudgeError } from '../core/errors.js'
import { decodeImage, useDecodingThreads } from '../images/decode.js'
import type { FromWorker, Job, ToWorker } from './jobs.js'
import { type Model, read } from './read.js'
import { type SessionSettings, Sessions } from './sessions.js'

let model: Model
let current = new AbortController()

async function start(settings: SessionSettings): Promise<void> {
  // First, so that a missing provider is found before the slower imports.
  const sessions = await Sessions.open(settings)
  const { Tokenizer } = await import('./tokenizer.js')
  const { manifest } = settings.bundle
  model = { manifest, sessions, tokenizer: await Tokenizer.load(settings.bundle) }
  useDecodingThreads(settings.threads)
  const image = await sessions.embed(new Uint8Array(manifest.image.size ** 2 * 3))
  const text = 'warm up'
  await run({
    kind: 'read',
    question: text,
    references: [text],
    answer: text,
    visible: text,
    image,
  })
}

async function run(job: Job): Promise<unknown> {
  current = new AbortController()
  if (job.kind === 'read') return read(job, model, current.signal)
  const options = { size: model.manifest.image.size, maxPixels: job.maxPixels }
  return model.sessions.embed(await decodeImage(job.bytes, options))
}

async function outcomeOf(work: Promise<unknown>): Promise<FromWorker> {
  try {
    return { result: (await work) ?? null }
  } catch (thrown) {
    if (thrown instanceof MedjudgeError) return { error: thrown.toJSON() }
    const cause = thrown instanceof Error ? thrown.message : String(thrown)
    return { error: new MedjudgeError('inference_failed', cause.trim()).toJSON() }
  }
}

process.on('message', async (message: ToWorker) => {
  if ('cancel' in message) return current.abort()
  const outcome = await outcomeOf('start' in message ? start(message.start) : run(message.job))
  if (process.connected) process.send?.(outcome)
})
process.on('disconnect', () => process.exit())
// Ctrl-C and some supervisors signal the whole process group; the service still has to drain.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => {})
