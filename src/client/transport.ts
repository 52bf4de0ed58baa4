import { setTimeout as sleep } from 'node:timers/promises'
import pLimit, { type LimitFunction } from 'p-limit'
import { untilAborted } from '../core/abort.js'
import { type ErrorBody, MedjudgeError } from '../core/errors.js'
import { isRecord } from '../core/json.js'

export interface ClientOptions {
  /** By default MEDJUDGE_URL, or else http://127.0.0.1:8080. */
  url?: string | undefined
  /** By default MEDJUDGE_API_KEY. */
  apiKey?: string | undefined
  /** The most requests in flight; others wait their turn. By default 64. */
  concurrency?: number | undefined
  /** For one attempt. By default 120, which is past the server's own deadline. */
  timeoutSeconds?: number | undefined
  /** How long to keep retrying after a first failure. By default 300, to outlast a restart. */
  retrySeconds?: number | undefined
}

interface Outgoing {
  path: string
  /** Called when the request's turn comes, so that waiting requests hold no encoded images. */
  body?: () => unknown
  version?: string | undefined
  signal?: AbortSignal | undefined
}

type Attempt = { reply: unknown } | { error: MedjudgeError; retryAfterMs?: number }

const FIRST_WAIT_MS = 250
const LONGEST_WAIT_MS = 10_000
const PROXY_FAULTS = new Set([408, 429, 500, 502, 503, 504])

/** Sends JSON with bounded concurrency, and retries what may succeed later. */
export class Transport {
  private readonly base: URL
  private readonly headers: Record<string, string>
  private readonly slot: LimitFunction
  private readonly timeoutMs: number
  private readonly retryMs: number

  constructor(options: ClientOptions) {
    const url = options.url ?? (process.env.MEDJUDGE_URL || 'http://127.0.0.1:8080')
    if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) {
      throw new MedjudgeError('invalid_config', 'url: expected http://host:port', { field: 'url' })
    }
    this.base = new URL(url)
    // The server reads the same variable as a list, any of whose keys will do.
    const key =
      options.apiKey ??
      (decodeURIComponent(this.base.password) ||
        process.env.MEDJUDGE_API_KEY?.split(',')[0]?.trim())
    this.base.username = ''
    this.base.password = ''
    this.headers = {
      'content-type': 'application/json',
      ...(key ? { authorization: `Bearer ${key}` } : {}),
    }
    this.slot = pLimit(options.concurrency ?? 64)
    this.timeoutMs = 1000 * (options.timeoutSeconds ?? 120)
    this.retryMs = 1000 * (options.retrySeconds ?? 300)
  }

  /** `isFinal` may ask for a successful reply to be fetched again; the last is returned regardless. */
  send<Reply>(outgoing: Outgoing, isFinal = (_reply: Reply) => true): Promise<Reply> {
    const { signal } = outgoing
    const sending = this.slot(async () => {
      const body = outgoing.body && JSON.stringify(outgoing.body(), refuseNonFinite)
      let giveUpAt: number | undefined
      let partial: Reply | undefined
      for (let tries = 0; ; tries++) {
        const attempt = await this.attempt(outgoing, body)
        if ('reply' in attempt) {
          partial = attempt.reply as Reply
          if (isFinal(partial)) return partial
        } else if (!attempt.error.retryable) throw attempt.error

        giveUpAt ??= performance.now() + this.retryMs
        const backoff = Math.min(LONGEST_WAIT_MS, FIRST_WAIT_MS * 2 ** tries)
        const asked = 'error' in attempt ? (attempt.retryAfterMs ?? 0) : 0
        const waitMs = asked + backoff * (0.5 + Math.random() / 2)
        if (performance.now() + waitMs > giveUpAt) {
          if (partial === undefined && 'error' in attempt) throw attempt.error
          return partial as Reply
        }
        await sleep(waitMs, undefined, { signal })
      }
    })
    return signal ? untilAborted(sending, signal) : sending
  }

  private async attempt(outgoing: Outgoing, body: string | undefined): Promise<Attempt> {
    const { path, version, signal } = outgoing
    signal?.throwIfAborted()
    const url = new URL(this.base)
    url.pathname = url.pathname.replace(/\/$/, '') + path
    if (version !== undefined) url.searchParams.set('version', version)

    const attempt = new AbortController()
    const abort = () => attempt.abort()
    const timer = setTimeout(abort, this.timeoutMs)
    signal?.addEventListener('abort', abort)
    try {
      const method = body === undefined ? 'GET' : 'POST'
      const init = { method, body, headers: this.headers, signal: attempt.signal }
      const response = await fetch(url, init)
      return readReply(response, await response.text())
    } catch (cause) {
      signal?.throwIfAborted()
      const what = attempt.signal.aborted ? 'did not answer in time' : 'cannot be reached'
      return { error: new MedjudgeError('unreachable', `${url.origin} ${what}`, { cause }) }
    } finally {
      clearTimeout(timer)
      signal?.removeEventListener('abort', abort)
    }
  }
}

function readReply({ ok, status, headers }: Response, text: string): Attempt {
  const json = parseObject(text)
  if (ok && json && ('version' in json || 'items' in json || 'judges' in json))
    return { reply: json }
  const retryAfterMs = readRetryAfter(headers.get('retry-after') ?? '')
  if (isRecord(json?.error) && typeof json.error.retryable === 'boolean') {
    return { error: MedjudgeError.fromBody(json.error as unknown as ErrorBody), retryAfterMs }
  }
  const message = `the reply, with status ${status}, is not from a medjudge server`
  const retryable = PROXY_FAULTS.has(status)
  return { error: new MedjudgeError('unreachable', message, { retryable }), retryAfterMs }
}

function parseObject(text: string): Record<string, unknown> | undefined {
  try {
    const value: unknown = JSON.parse(text)
    return isRecord(value) ? value : undefined
  } catch {
    return undefined
  }
}

/** Seconds, or a date. */
function readRetryAfter(header: string): number {
  const ms = /^[\d.]+$/.test(header) ? 1000 * Number(header) : Date.parse(header) - Date.now()
  return Math.max(0, ms || 0)
}

/** JSON writes NaN as null, and a null reference would silently mean that there is none. */
function refuseNonFinite(field: string, value: unknown): unknown {
  if (typeof value !== 'number' || Number.isFinite(value)) return value
  throw new MedjudgeError('invalid_request', `${field}: ${value} is not a finite number`, { field })
}
