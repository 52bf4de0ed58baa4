import type { Heads, Manifest } from './bundle.js'
import { MAX_RESPONSE_TOKENS, type Reading, type ReadJob } from './jobs.js'
import { type Context, fitContext, layOut, windowsOf } from './layout.js'
import type { Sessions } from './sessions.js'
import type { Tokenizer } from './tokenizer.js'

export interface Model {
  manifest: Manifest
  tokenizer: Tokenizer
  sessions: Pick<Sessions, 'score'>
}

/** Runs the model over all of one response, a window at a time. */
export async function read(job: ReadJob, model: Model, signal: AbortSignal): Promise<Reading> {
  const { tokenizer, sessions } = model
  const shape = model.manifest.text
  const answer = tokenizer.first(job.answer, MAX_RESPONSE_TOKENS)
  const around = job.visible === job.answer ? [] : tokenizer.first(job.visible, MAX_RESPONSE_TOKENS)
  if (Math.max(answer.length, around.length) > MAX_RESPONSE_TOKENS) return { unread: 'too_long' }
  if (answer.length === 0) return { unread: 'empty' }

  async function scoreWindows(context: Context, tokens: number[]): Promise<Heads[]> {
    const heads: Heads[] = []
    for (const window of windowsOf(tokens, shape)) {
      signal.throwIfAborted()
      heads.push(await sessions.score(layOut(context, window), job.image))
    }
    return heads
  }

  const question = tokenizer.last(job.question, shape.max_tokens)
  const contexts = job.references.map((reference) =>
    fitContext(question, tokenizer.first(reference, shape.max_tokens), shape),
  )
  const answers: Heads[][] = []
  for (const context of contexts) answers.push(await scoreWindows(context, answer))
  // Without a reference, so that the order of a list of them cannot matter.
  const surroundings = around.length
    ? await scoreWindows(fitContext(question, [], shape), around)
    : []
  return { answers, surroundings, cuts: [...new Set(contexts.flatMap(({ cuts }) => cuts))] }
}
