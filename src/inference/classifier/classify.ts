import type { JobContext } from '../host.js'
import { MAX_RESPONSE_TOKENS } from '../jobs.js'
import type { CutField } from '../layout.js'
import type { Classified, ClassifyJob, Texts } from './contract.js'
import type { ClassifierGraph } from './graph.js'
import type { Windows } from './windows.js'

interface Classifier {
  windows: Windows
  graph: ClassifierGraph
}

/** Runs the model over all of a response, a window at a time. */
export async function classify(
  { question, references, responses }: ClassifyJob,
  { windows, graph }: Classifier,
  { time, infer }: JobContext,
): Promise<Classified> {
  const counts = time('tokenize', () =>
    responses.map((text) =>
      isPlainlyReadable(text) ? 1 : windows.count(text, MAX_RESPONSE_TOKENS),
    ),
  )
  if (Math.max(...counts) > MAX_RESPONSE_TOKENS) return { unread: 'too_long' }
  if (counts[0] === 0) return { unread: 'empty' }

  const cuts = new Set<CutField>()
  async function read(texts: Texts): Promise<number[][]> {
    const logits: number[][] = []
    const all = windows.of(texts)
    for (;;) {
      const { done, value: window } = time('tokenize', () => all.next())
      if (done) return logits
      for (const field of window.cuts) cuts.add(field)
      logits.push(await infer(graph, window, window.ids.length))
    }
  }

  const logits: number[][][][] = []
  for (const reference of references) {
    const each: number[][][] = []
    for (const response of responses) each.push(await read({ question, reference, response }))
    logits.push(each)
  }
  return { logits, cuts: [...cuts] }
}

/** Neither empty nor too long for any tokenizer, which saves encoding most responses twice. */
function isPlainlyReadable(text: string): boolean {
  return /\w/.test(text) && Buffer.byteLength(text) < MAX_RESPONSE_TOKENS / 2
}
