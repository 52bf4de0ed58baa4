import { z } from 'zod'
import type { CaseImage } from '../../core/case.js'
import type { Logger } from '../../core/logger.js'
import type { Warning } from '../../core/warnings.js'
import type { Pictures } from '../../images/pictures.js'
import { type Inquiry, inWords, type JudgeModel, type Ruling } from '../generative/model.js'
import { chatRequest } from './chat-request.js'
import type { Endpoint } from './endpoint.js'
import { type Feature, TryFailed, unreadable } from './failures.js'
import type { UpstreamMetrics } from './metrics.js'
import { readLogprobs } from './read-logprobs.js'
import { readVerdict } from './read-verdict.js'
import type { UpstreamSettings } from './settings.js'

/** What both of the upstream APIs work with. */
export interface Upstream {
  settings: UpstreamSettings
  endpoint: Endpoint
  pictures: Pictures
  metrics: UpstreamMetrics
  logger: Logger
}

const choice = z.object({
  message: z.object({ content: z.string().nullish() }),
  finish_reason: z.string().nullish(),
  logprobs: z.unknown().optional(),
})
const completion = z.object({ choices: z.tuple([choice], choice) })

/** A model behind /chat/completions. */
export class ChatModel implements JudgeModel {
  /** What the server has turned out not to take. */
  private readonly lacks = new Set<Feature>()
  private hasToldOfText = false

  constructor(private readonly upstream: Upstream) {}

  checkImages(images: readonly CaseImage[]): Promise<Warning[]> {
    return this.upstream.pictures.check(images)
  }

  async ask(inquiry: Inquiry, signal: AbortSignal): Promise<Ruling> {
    const without = new Set(this.lacks)
    for (;;) {
      try {
        const ruling = await this.askWithout(without, inquiry, signal)
        // Only now is it known that the refusal was of the feature, and not of something else.
        for (const feature of without) this.remember(feature)
        return ruling
      } catch (error) {
        const { cause } = error as Error
        const blamed = cause instanceof TryFailed ? (cause.details.blames ?? []) : []
        const spare = blamed.find((feature) => this.isOptional(feature) && !without.has(feature))
        if (!spare) throw error
        without.add(spare)
      }
    }
  }

  private askWithout(without: Set<Feature>, inquiry: Inquiry, signal: AbortSignal) {
    const { settings, endpoint, pictures } = this.upstream
    const { structured_output: wanted = 'auto', logprobs } = settings
    const offered = without.has('response_format') ? 'none' : 'json_schema'
    let insist = false
    const body = async (previous: TryFailed | undefined) => {
      insist ||= previous?.details.outcome === 'unreadable'
      return chatRequest(inquiry, await pictures.of(inquiry.images), {
        format: wanted === 'auto' ? offered : wanted,
        logprobs: logprobs !== false && !without.has('logprobs'),
        insist,
      })
    }
    return endpoint.call({ body, read: (reply) => this.read(reply, inquiry) }, signal)
  }

  private read(reply: unknown, { fields }: Inquiry): Ruling {
    const { settings, metrics } = this.upstream
    const first = completion.safeParse(reply).data?.choices[0]
    if (!first) throw unreadable('it is not a chat completion')
    const written = readChoice(first, fields)
    const graded =
      settings.logprobs === false ? undefined : readLogprobs(first.logprobs, fields, written)
    if (!graded && settings.logprobs === true) {
      throw unreadable('it has no log-probabilities, which the setting logprobs requires')
    }
    if (!graded && settings.logprobs !== false) this.tellOfText()
    metrics.countVerdict(graded ? 'logprobs' : 'text')
    const chances = fields.map(({ key, choices }, at) => [
      key,
      graded?.[at] ?? choices.map((_, index) => Number(index === written.chosen[at])),
    ])
    const reason = written.reason || inWords(fields, written.chosen)
    return { chances: Object.fromEntries(chances), reason }
  }

  private isOptional(feature: Feature): boolean {
    const { logprobs, structured_output } = this.upstream.settings
    return ((feature === 'logprobs' ? logprobs : structured_output) ?? 'auto') === 'auto'
  }

  private remember(feature: Feature): void {
    if (this.lacks.has(feature)) return
    this.lacks.add(feature)
    this.upstream.logger.warn(`the server refuses ${feature}, so it is no longer sent`)
  }

  private tellOfText(): void {
    if (this.hasToldOfText) return
    this.hasToldOfText = true
    this.upstream.logger.warn('a verdict came without log-probabilities, so its grades are whole')
  }
}

function readChoice(
  { message, finish_reason }: z.output<typeof choice>,
  fields: Inquiry['fields'],
) {
  const content = message.content ?? ''
  const isCutOff = finish_reason === 'length'
  const cutOff = () => unreadable('it was cut off; raise max_tokens in extra_body')
  try {
    const written = readVerdict(content, fields)
    // Prose that was cut may end, by chance, on a verdict that it was only quoting.
    if (!isCutOff || written.isBare || content.trimStart().startsWith('{')) return written
  } catch (error) {
    if (!isCutOff) throw error
  }
  throw cutOff()
}
