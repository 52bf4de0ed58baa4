import { setTimeout as sleep } from 'node:timers/promises'
import pLimit, { type LimitFunction } from 'p-limit'
import { z } from 'zod'
import { untilAborted } from '../../core/abort.js'
import { MedjudgeError } from '../../core/errors.js'
import { fieldError } from '../../core/parse.js'
import { timingOf } from '../../core/timing.js'
import { refusal, TryFailed, unreadable } from './failures.js'
import type { UpstreamMetrics } from './metrics.js'
import type { UpstreamSettings } from './settings.js'

export interface Exchange<Result> {
  /** Called once a slot is free, so that waiting work holds no encoded images. */
  body(previous: TryFailed | undefined): Promise<object>
  /** Throws `unreadable`, which is tried again. */
  read(reply: unknown): Result
}

const FIRST_BACKOFF_MS = 250
const MAX_BACKOFF_MS = 8000
const MAX_REPLY_BYTES = 32 * 1024 * 1024

const tokens = z.number().min(0).optional().catch(undefined)
const usageReply = z.object({
  usage: z.object({
    prompt_tokens: tokens,
    completion_tokens: tokens,
    prompt_tokens_details: z.object({ cached_tokens: tokens }).optional().catch(undefined),
  }),
})

/** One judge's way to its server: its own slots, so that a slow server holds up no other judge. */
export class Endpoint {
  private readonly url: URL
  private readonly headers: Record<string, string>
  private readonly slot: LimitFunction

  constructor(
    private readonly name: string,
    private readonly settings: UpstreamSettings,
    private readonly metrics: UpstreamMetrics,
  ) {
    this.url = routeOf(settings)
    this.headers = { 'content-type': 'application/json', ...authorization(name, settings) }
    this.slot = pLimit(settings.concurrency)
  }

  async call<Result>(exchange: Exchange<Result>, signal: AbortSignal): Promise<Result> {
    let failure: TryFailed | undefined
    for (let tries = 1; ; tries += 1) {
      const isLast = tries > this.settings.retries
      const backoffMs = Math.min(MAX_BACKOFF_MS, FIRST_BACKOFF_MS * 2 ** (tries - 1))
      const pause = (leastMs: number) =>
        untilAborted(sleep(leastMs + backoffMs * (0.5 + Math.random()), 0, { signal }), signal)
      const outcome = await this.inSlot(signal, async () => {
        const tried = await this.tryOnce(exchange, failure, signal)
        // A busy server gets a rest, which it would not if the next in line took this slot.
        if (tried instanceof TryFailed && tried.details.busyMs !== undefined && !isLast) {
          await pause(tried.details.busyMs)
        }
        return tried
      })
      if (!(outcome instanceof TryFailed)) return outcome
      failure = outcome
      if (isLast || !failure.retryable) throw this.givenUp(failure, tries)
      if (failure.details.busyMs === undefined) await pause(0)
      this.metrics.retries.inc()
    }
  }

  private inSlot<Result>(signal: AbortSignal, work: () => Promise<Result>): Promise<Result> {
    // Let go on abort, or a dead server's queue would keep the text of requests long since ended.
    const held: { work?: typeof work } = { work }
    this.metrics.waiting.inc()
    const take = () => {
      const taken = held.work
      if (taken) this.metrics.waiting.dec()
      delete held.work
      return taken
    }
    const since = performance.now()
    const done = this.slot(() => {
      if (signal.aborted) return undefined
      const waitedMs = performance.now() - since
      this.metrics.observeStage('queue', waitedMs / 1000)
      timingOf(signal)?.record('queue', this.name, waitedMs)
      return take()?.()
    })
    return untilAborted(done as Promise<Result>, signal).finally(take)
  }

  private async tryOnce<Result>(
    exchange: Exchange<Result>,
    previous: TryFailed | undefined,
    signal: AbortSignal,
  ): Promise<Result | TryFailed> {
    const { model, extra_body } = this.settings
    const fields = Object.entries({ ...(await exchange.body(previous)), ...extra_body, model })
    const body = JSON.stringify(Object.fromEntries(fields.filter(([, value]) => value !== null)))
    try {
      const reply = await this.post(body, signal)
      this.countTokens(reply)
      const result = exchange.read(reply)
      this.metrics.countRequest('ok')
      return result
    } catch (error) {
      const isOurs = error instanceof TryFailed
      const other = signal.aborted ? 'cancelled' : 'too_long'
      this.metrics.countRequest(isOurs ? error.details.outcome : other)
      if (isOurs) return error
      throw error
    }
  }

  private async post(body: string, signal: AbortSignal): Promise<unknown> {
    const { response, text } = await this.transfer(body, signal)
    if (!response.ok) throw refusal(response, text)
    try {
      return JSON.parse(text)
    } catch {
      throw unreadable('its body is not JSON')
    }
  }

  private async transfer(body: string, signal: AbortSignal) {
    signal.throwIfAborted()
    const { timeout_seconds } = this.settings
    const transfer = new AbortController()
    const abort = () => transfer.abort()
    const timer = setTimeout(abort, timeout_seconds * 1000)
    signal.addEventListener('abort', abort)
    const start = performance.now()
    const call = timingOf(signal)?.startCall(this.name, this.url)
    let status: number | undefined
    this.metrics.inFlight.inc()
    try {
      const response = await fetch(this.url, {
        method: 'POST',
        headers: { ...this.headers, ...call?.headers },
        body,
        // A redirect could carry a patient's case to a host that the operator never named.
        redirect: 'manual',
        signal: transfer.signal,
      })
      const text = await boundedText(response)
      status = response.status
      return { response, text }
    } catch (error) {
      signal.throwIfAborted()
      if (error instanceof TryFailed) throw error
      if (transfer.signal.aborted) {
        const cause = `did not answer within ${timeout_seconds} s (the setting timeout_seconds)`
        throw new TryFailed(cause, { outcome: 'timeout' })
      }
      const { code } = ((error as Error).cause ?? {}) as NodeJS.ErrnoException
      const cause = `could not be reached${code ? ` (${code})` : ''}`
      throw new TryFailed(cause, { outcome: 'unreachable' })
    } finally {
      this.metrics.inFlight.dec()
      const seconds = (performance.now() - start) / 1000
      this.metrics.duration.observe(seconds)
      this.metrics.observeStage('inference', seconds)
      call?.end(status)
      clearTimeout(timer)
      signal.removeEventListener('abort', abort)
    }
  }

  private countTokens(reply: unknown): void {
    const usage = usageReply.safeParse(reply).data?.usage
    this.metrics.countTokens('prompt', usage?.prompt_tokens ?? 0)
    this.metrics.countTokens('completion', usage?.completion_tokens ?? 0)
    this.metrics.countTokens('cached', usage?.prompt_tokens_details?.cached_tokens ?? 0)
  }

  private givenUp(last: TryFailed, tries: number): MedjudgeError {
    const after = tries > 1 ? `, on the last of ${tries} tries` : ''
    const message = `the server of the judge ${this.name} ${last.message}${after}`
    return new MedjudgeError('upstream_failed', message, { retryable: last.retryable, cause: last })
  }
}

/** A URL may be the API's base or the whole route. vLLM serves /classify beside /v1, not under it. */
function routeOf({ url: given, api }: UpstreamSettings): URL {
  const url = new URL(given)
  const path = url.pathname.replace(/\/+$/, '')
  const route = api === 'chat' ? '/chat/completions' : '/classify'
  const base = api === 'chat' ? path || '/v1' : path.replace(/\/v1$/, '')
  url.pathname = path.endsWith(route) ? path : base + route
  return url
}

function authorization(name: string, { api_key_env }: UpstreamSettings): Record<string, string> {
  if (api_key_env === undefined) return {}
  const key = process.env[api_key_env]?.trim()
  if (key && /^[ -~]+$/.test(key)) return { authorization: `Bearer ${key}` }
  const cause = key ? 'holds characters that no key has' : 'is not set'
  const field = `judges.${name}.api_key_env`
  throw fieldError('invalid_config', field, `the variable ${api_key_env} ${cause}`)
}

async function boundedText({ body }: Response): Promise<string> {
  const chunks: Uint8Array[] = []
  let size = 0
  for await (const chunk of body ?? []) {
    size += chunk.length
    if (size > MAX_REPLY_BYTES) throw unreadable(`it is larger than ${MAX_REPLY_BYTES} bytes`)
    chunks.push(chunk)
  }
  return Buffer.concat(chunks).toString()
}
