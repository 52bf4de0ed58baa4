import { MedjudgeError } from '../../core/errors.js'
import { WindowExceeded } from '../generative/model.js'

interface Details {
  /** For the metric. */
  outcome: string
  retryable?: boolean
  /** The server asked for a pause, of this long if it said. */
  busyMs?: number | undefined
  /** The optional parts of the API that a refusal names. */
  blames?: readonly Feature[]
}

export type Feature = 'logprobs' | 'response_format'

/** One failed try. Its message never quotes the server, whose errors can echo a patient's text. */
export class TryFailed extends MedjudgeError {
  constructor(
    cause: string,
    readonly details: Details,
  ) {
    super('upstream_failed', cause, { retryable: details.retryable ?? true })
  }
}

export function unreadable(cause: string): TryFailed {
  return new TryFailed(`gave a reply that cannot be read: ${cause}`, { outcome: 'unreadable' })
}

/** As vLLM, SGLang, llama.cpp, TGI and OpenAI each put it. */
const TOO_LONG =
  /context[ _](?:length|size|window)|maximum model length|max_model_len|(?:prompt|input) is too long|longer than the (?:maximum|model)|`inputs` (?:tokens|must have less)|'max_tokens'.{0,40} is too large/i
const FEATURES: Record<Feature, RegExp> = {
  logprobs: /log_?probs/i,
  response_format: /response_format|json_schema|structured.output/i,
}
const NO_IMAGES = /image input|multi-?modal|image_url|image\(s\)/i
const STATUS_HINTS: Record<number, string> = {
  401: 'check api_key_env',
  403: 'check api_key_env',
  404: 'check url and model',
  405: 'check url and api',
  413: 'lower max_image_side',
}
const MAX_PAUSE_MS = 30_000

export function refusal({ status, headers }: Response, body: string): TryFailed | WindowExceeded {
  const isBusy = status === 429 || status === 503
  const aboutRequest = status === 400 || status === 413 || status === 422
  if ((aboutRequest || status === 500) && TOO_LONG.test(body)) return new WindowExceeded()
  const blames = (Object.keys(FEATURES) as Feature[]).filter(
    (feature) => aboutRequest && FEATURES[feature].test(body),
  )
  const hint = hintFor(status, body, blames)
  return new TryFailed(`answered ${status}${hint ? ` (${hint})` : ''}`, {
    outcome: String(status),
    retryable: isBusy || status === 408 || status >= 500,
    busyMs: isBusy ? pauseMs(headers.get('retry-after') ?? '') : undefined,
    blames,
  })
}

function hintFor(status: number, body: string, blames: Feature[]): string | undefined {
  if (status < 400) return 'redirects are not followed; check url'
  if (STATUS_HINTS[status]) return STATUS_HINTS[status]
  if (blames.length > 0) return `it refuses ${blames.join(' and ')}`
  if (NO_IMAGES.test(body)) return 'it refuses the images; for a text model, set images: false'
  const field = /"param"\s*:\s*"([a-z_]{1,40})"/.exec(body)?.[1]
  if (field) return `it refuses ${field}; see extra_body`
  return status === 400 || status === 422 ? "the server's log has the cause" : undefined
}

/** Retry-After is seconds or a date. */
function pauseMs(header: string): number {
  const ms = /^[\d.]+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now()
  return Math.min(MAX_PAUSE_MS, Math.max(0, ms || 0))
}
