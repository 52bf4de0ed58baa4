// The entry point of a worker process that hosts a sequence classifier.
import { statSync } from 'node:fs'
import { readText } from '../../core/text-file.js'
import { BATCH_LIMITS } from '../batch.js'
import { host } from '../host.js'
import { checkStamps } from '../model-files.js'
import { classify } from './classify.js'
import type { ClassifierContract, ClassifierModel } from './contract.js'
import { Encoder } from './encoder.js'
import { ClassifierGraph } from './graph.js'
import { Windows } from './windows.js'

/** With less, a window could not hold a sentence. */
const LEAST_ROOM_TOKENS = 32
/** Borrowing idle cores takes another copy of the model, which a larger one is not worth. */
const MOST_BYTES_TO_COPY = 512 * 2 ** 20

host<ClassifierContract>(async (model, placement) => {
  const graph = await ClassifierGraph.open(model, placement)
  const encoder = await loadEncoder(model)
  const windows = new Windows(encoder, model.maxTokens)
  if (windows.room < LEAST_ROOM_TOKENS) {
    throw new Error(`the template leaves too few of the ${model.maxTokens} tokens for a case`)
  }

  const probes = ['Yes.', 'The left lung is clear. '.repeat(4)].flatMap((response) => [
    ...windows.of({ question: 'Is it clear?', reference: 'Yes', response }),
  ])
  for (const probe of probes) await graph.run([probe])
  const limits = BATCH_LIMITS[placement.provider]
  if (limits) await graph.tryBatches(limits, probes)
  const bytes = Object.keys(model.stamps).reduce((sum, path) => sum + statSync(path).size, 0)
  if (placement.loneThreads && bytes <= MOST_BYTES_TO_COPY) await graph.tryIdleCores(probes)
  checkStamps(model.stamps)
  return (job, context) => classify(job, { windows, graph }, context)
})

async function loadEncoder(model: ClassifierModel): Promise<Encoder> {
  try {
    return new Encoder(JSON.parse(await readText(model.tokenizer)), model)
  } catch (error) {
    throw new Error(`tokenizer.json cannot be used: ${(error as Error).message}`)
  }
}
