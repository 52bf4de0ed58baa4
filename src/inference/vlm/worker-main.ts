// The entry point of a vision-language model's worker process.
import { env, LogLevel } from '@huggingface/transformers'
import { decodeImage, useDecodingThreads } from '../../images/decode.js'
import { host } from '../host.js'
import { checkStamps } from '../model-files.js'
import { Chat } from './chat.js'
import type { VlmContract } from './jobs.js'
import { Network } from './network.js'
import { Reader } from './reader.js'

// The service has fetched every file, and has hashed them into the judge's version.
env.allowRemoteModels = false
// After a failed run it would print the inputs, which are a patient's case.
env.logLevel = LogLevel.NONE

host<VlmContract>(async (facts, placement, warming) => {
  const network = await Network.load(facts, placement)
  const reader = new Reader(facts, await Chat.load(facts), network)
  checkStamps(facts.stamps)
  const { side } = facts.image
  useDecodingThreads(placement.threads)

  // It also proves, before any request, that the graphs, the template and the tokenizer agree.
  const features = await warming.step('image', () => network.see(new Uint8Array(3 * side * side)))
  const questions = [{ ending: '?', choices: ['yes', 'no'] }]
  const images = [{ hash: 'warm-up', features }]
  await reader.rule({ kind: 'rule', text: 'Ready', sharedUntil: '', images, questions }, warming)

  return async (job, context) => {
    if (job.kind === 'rule') return reader.rule(job, context)
    if (job.kind === 'write') return reader.write(job, context)
    const options = { size: side, maxPixels: job.maxPixels }
    return context.step('image', async () => network.see(await decodeImage(job.bytes, options)))
  }
})
