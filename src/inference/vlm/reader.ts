import { LRUCache } from 'lru-cache'
import { hashValue } from '../../core/hash.js'
import type { JobContext } from '../host.js'
import { type Chat, commonLength } from './chat.js'
import type { RuleJob, VlmFacts, WriteJob } from './jobs.js'
import { bytesOf, type Input, type Memory, type Network, NOTHING_READ } from './network.js'

const OPENING_CACHE_BYTES = 256 * 1024 * 1024
/** Bounds the memory that attention takes, and the wait for a job to notice its caller has gone. */
const RUN_TOKENS = 256
/** Longer text is refused untokenized. Only runs of spaces come near it. */
const MOST_CHARS_PER_TOKEN = 32

/**
 * Reads a prompt in three stretches: the opening that a group shares, the rest of what its
 * questions share, and each question's ending. The cuts follow from the prompt alone, and are made
 * whether or not the opening is cached, so the cache cannot change even a score's last bit.
 */
export class Reader {
  private readonly openings = new LRUCache<string, Memory>({
    maxSize: OPENING_CACHE_BYTES,
    sizeCalculation: bytesOf,
  })

  constructor(
    private readonly facts: VlmFacts,
    private readonly chat: Chat,
    private readonly network: Network,
  ) {}

  async rule(job: RuleJob, context: JobContext): Promise<number[][] | 'too_long'> {
    const { chat, facts } = this
    if (job.text.length > facts.window * MOST_CHARS_PER_TOKEN) return 'too_long'
    const prompts: number[][] = []
    for (const { ending, choices } of job.questions) {
      const prompt = await context.step('tokenize', () => [
        ...chat.prompt(job.text + ending, job.images.length),
        ...chat.fork(choices).lead,
      ])
      if (prompt.length > facts.window) return 'too_long'
      prompts.push(prompt)
    }
    const [first = []] = prompts
    const opening = await this.opening(job, first, context)
    const sharedEnd = prompts.length > 1 ? commonLength(prompts) : opening.length
    const shared = await this.read(opening, first.slice(opening.length, sharedEnd), context)
    const chances: number[][] = []
    for (const [at, { choices }] of job.questions.entries()) {
      const { logits } = await this.read(shared, prompts[at]?.slice(shared.length) ?? [], context)
      chances.push(chancesOf(logits, chat.fork(choices).branches))
    }
    return chances
  }

  /** Greedily, so that a reason is as repeatable as its score. */
  async write(job: WriteJob, context: JobContext): Promise<string> {
    const prompt = await context.step('tokenize', () =>
      this.chat.prompt(job.text + job.ending, job.images.length),
    )
    let memory = await this.opening(job, prompt, context)
    let unread = prompt.slice(memory.length)
    const written: number[] = []
    while (written.length < job.maxTokens) {
      memory = await this.read(memory, unread, context)
      const { logits } = memory
      const token = logits.indexOf(logits.reduce((best, logit) => Math.max(best, logit)))
      if (this.chat.isEnding(token)) break
      written.push(token)
      unread = [token]
    }
    return this.chat.decode(written).trim()
  }

  private async opening(job: RuleJob | WriteJob, prompt: number[], context: JobContext) {
    const { text, sharedUntil, images } = job
    const start = text.slice(0, Math.max(0, text.indexOf(sharedUntil)))
    const alone = await context.step('tokenize', () => this.chat.prompt(start, images.length))
    const tokens = prompt.slice(0, Math.min(commonLength([alone, prompt]), prompt.length - 1))
    const key = hashValue([tokens, images.map(({ hash }) => hash)])
    const memory =
      this.openings.get(key) ??
      (await this.read(NOTHING_READ, this.withImages(tokens, images), context))
    this.openings.set(key, memory)
    return memory
  }

  /** Images come before all text, so only an opening holds any. */
  private withImages(tokens: number[], images: RuleJob['images']): Input[] {
    const count = this.facts.image.tokens
    const rows = images.flatMap(({ features }) => {
      const width = features.length / count
      return Array.from({ length: count }, (_, at) =>
        features.subarray(at * width, (at + 1) * width),
      )
    })
    const isImage = (token: number) => token === this.chat.imageToken
    if (tokens.filter(isImage).length !== rows.length) {
      throw new Error("the chat template does not put each of the case's images before its text")
    }
    let next = 0
    return tokens.map((token) => (isImage(token) ? (rows[next++] as Float32Array) : token))
  }

  private async read(before: Memory, inputs: Input[], { step }: JobContext): Promise<Memory> {
    let memory = before
    for (let at = 0; at < inputs.length; at += RUN_TOKENS) {
      const run = inputs.slice(at, at + RUN_TOKENS)
      memory = await step('inference', () => this.network.read(memory, run))
    }
    return memory
  }
}

/** The softmax over the choices' tokens alone, as if decoding allowed no others. */
function chancesOf(logits: Float32Array, branches: number[][]): number[] {
  const top = Math.max(...branches.flat().map((token) => logits[token] as number))
  const masses = branches.map((tokens) =>
    tokens.reduce((sum, token) => sum + Math.exp((logits[token] as number) - top), 0),
  )
  const total = masses.reduce((sum, mass) => sum + mass)
  return masses.map((mass) => mass / total)
}
