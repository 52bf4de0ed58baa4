import { setTimeout as sleep } from 'node:timers/promises'
import type { ZodType } from 'zod'
import { type ErrorCode, MedjudgeError } from '../../core/errors.js'
import { isRecord } from '../../core/json.js'
import { fieldError, parseWith } from '../../core/parse.js'

export interface Remote {
  url: string
  key?: string | undefined
  /** The first wait between tries, which then doubles. */
  retryMs?: number | undefined
}

const TRIES = 5
const MAX_WAIT_MS = 60_000
const TIMEOUT_MS = 300_000
const STATUS_CODES: Record<number, ErrorCode> = {
  401: 'unauthorized',
  403: 'unauthorized',
  404: 'not_found',
  408: 'deadline_exceeded',
  429: 'overloaded',
}

export function checkUrl(text: string, flag: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search) {
    throw fieldError('invalid_request', flag, 'expected http(s)://host[:port][/path]')
  }
  return url.href.replace(/\/+$/, '')
}

/** Tried again while its failure may pass. */
export async function postJson<Reply>(
  remote: Remote,
  { path, body, reply }: { path: string; body: unknown; reply: ZodType<Reply> },
): Promise<Reply> {
  for (let attempt = 1; ; attempt += 1) {
    const outcome = await send(remote, path, body)
    if ('json' in outcome) return parseWith(reply, outcome.json, { code: 'upstream_failed' })
    if (!outcome.error.retryable || attempt === TRIES) throw outcome.error
    const backoff = (remote.retryMs ?? 500) * 2 ** (attempt - 1)
    await sleep(Math.min(MAX_WAIT_MS, Math.max(backoff, outcome.waitMs ?? 0)))
  }
}

type Outcome = { json: unknown } | { error: MedjudgeError; waitMs?: number }

async function send({ url, key }: Remote, path: string, body: unknown): Promise<Outcome> {
  try {
    const response = await fetch(url + path, {
      method: 'POST',
      body: JSON.stringify(body),
      headers: {
        'content-type': 'application/json',
        ...(key && { authorization: `Bearer ${key}` }),
      },
      // A redirect could carry patients' cases to a host that the user never named.
      redirect: 'manual',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    })
    const json = parseOrUndefined(await response.text())
    if (response.ok && json !== undefined) return { json }
    const waitMs = 1000 * Number(response.headers.get('retry-after')) || 0
    return { error: failureOf(response.status, json, url), waitMs }
  } catch (error) {
    const { name, cause } = error as Error & { cause?: { code?: string; message?: string } }
    const reason = cause?.code ?? cause?.message ?? name
    return { error: new MedjudgeError('unreachable', `${url} did not answer (${reason})`) }
  }
}

function failureOf(status: number, json: unknown, url: string): MedjudgeError {
  const detail = isRecord(json) && (isRecord(json.error) ? json.error.message : json.message)
  const said = typeof detail === 'string' ? `: ${detail.slice(0, 300)}` : ''
  const message = `${url} answered ${status}${json === undefined ? ' without JSON' : said}`
  const code = STATUS_CODES[status]
  if (code) return new MedjudgeError(code, message)
  return new MedjudgeError('upstream_failed', message, { retryable: status >= 500 })
}

function parseOrUndefined(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}
