import type { Heads, Manifest } from './bundle.js'
import { alignQuantities } from './equal-quantities.js'
import { MAX_RESPONSE_TOKENS, type Reading, type ReadJob, type TextReading } from './jobs.js'
import { type Context, fitContext, layOut, responseStart, windowStarts } from './layout.js'
import type { Lexicon } from './lexicon.js'
import { coreOf } from './padding.js'
import type { Sessions } from './sessions.js'
import { type Tokenizer, tokensOf, type Word } from './tokenizer.js'

export interface Model {
  manifest: Manifest
  tokenizer: Tokenizer
  lexicon: Lexicon | undefined
  sessions: Pick<Sessions, 'score'>
}

/** Runs the model over all of one response, a window at a time. */
export async function read(job: ReadJob, model: Model, signal: AbortSignal): Promise<Reading> {
  const { tokenizer, lexicon, sessions } = model
  const shape = model.manifest.text
  const wordsOf = (text: string): Word[] => tokenizer.words(text, MAX_RESPONSE_TOKENS)
  const answer = wordsOf(job.answer)
  const around = job.visible === job.answer ? [] : wordsOf(job.visible)
  if (isTooLong(answer) || isTooLong(around)) return { unread: 'too_long' }
  if (tokensOf(answer).length === 0) return { unread: 'empty' }

  function inWordsOf(reference: string): Word[] {
    if (!lexicon) return answer
    const terms = lexicon.align(job.answer, { reference, question: job.question })
    const aligned = wordsOf(alignQuantities(terms, reference))
    return isTooLong(aligned) ? answer : aligned
  }

  async function scoreWindows(context: Context, tokens: number[]) {
    const windows: Heads[] = []
    const asides: number[] = []
    for (const start of windowStarts(tokens.length, shape)) {
      signal.throwIfAborted()
      const window = tokens.slice(start, start + shape.window)
      const scored = await sessions.score(layOut(context, window), job.image)
      windows.push(scored.heads)
      const own = scored.asides?.subarray(responseStart(context)).subarray(0, window.length)
      // Where windows overlap, a token is an aside only if both say so.
      for (const [at, chance] of own?.entries() ?? []) {
        asides[start + at] = Math.min(chance, asides[start + at] ?? 1)
      }
    }
    return { windows, asides }
  }

  async function readText(context: Context, words: Word[]): Promise<TextReading> {
    const tokens = tokensOf(words)
    const { windows: whole, asides } = await scoreWindows(context, tokens)
    const kept = asides.length > 0 ? tokensOf(coreOf(words, asides)) : tokens
    if (kept.length === tokens.length) return { whole }
    const { windows } = await scoreWindows(context, kept)
    return { whole, core: { windows, share: kept.length / tokens.length } }
  }

  const question = tokenizer.last(job.question, shape.max_tokens)
  const readings = job.references.map((reference) => ({
    context: fitContext(question, tokenizer.first(reference, shape.max_tokens), shape),
    words: inWordsOf(reference),
  }))
  const answers: TextReading[] = []
  for (const { context, words } of readings) answers.push(await readText(context, words))
  const cuts = [...new Set(readings.flatMap(({ context }) => context.cuts))]
  if (around.length === 0) return { answers, surroundings: [], cuts }
  // Without a reference, so that the order of a list of them cannot matter.
  const { whole, core } = await readText(fitContext(question, [], shape), around)
  return { answers, surroundings: [...whole, ...(core?.windows ?? [])], cuts }
}

const isTooLong = (words: Word[]): boolean => tokensOf(words).length > MAX_RESPONSE_TOKENS
