import { MedjudgeError } from '../core/errors.js'
import { fieldError, pastLimit } from '../core/parse.js'

interface FetchOptions {
  hosts: readonly string[]
  maxBytes: number
  field: string
  signal: AbortSignal
}

/** `host`, `host:port` or `*.domain`. Without a port, only the scheme's default port matches. */
export const HOST_PATTERN = /^(?:(?:\*\.)?[\w.-]+|\[[\da-f:]+\])(?::\d{1,5})?$/i

const MAX_REDIRECTS = 5
const TIMEOUT_MS = 30_000
const REDIRECTS = new Set([301, 302, 303, 307, 308])

export function listedUrl(source: string, hosts: readonly string[], field: string): URL {
  if (!URL.canParse(source)) throw fieldError('invalid_request', field, 'not a valid URL')
  const url = new URL(source)
  if (!/^https?:$/.test(url.protocol) || !hosts.some((host) => matches(host, url))) {
    const cause = 'URLs are fetched only from the hosts in the setting image_hosts; or send base64'
    throw fieldError('invalid_request', field, cause)
  }
  if (url.username || url.password) {
    throw fieldError('invalid_request', field, 'a URL may not hold a user name or password')
  }
  return url
}

/** Messages leave out the URL, whose path or signature may identify a patient. */
export async function fetchImage(url: URL, options: FetchOptions): Promise<Uint8Array> {
  const { field, signal } = options
  signal.throwIfAborted()
  const download = new AbortController()
  const abort = () => download.abort()
  const timer = setTimeout(abort, TIMEOUT_MS)
  signal.addEventListener('abort', abort)
  try {
    return await readBody(await follow(url, { ...options, signal: download.signal }), options)
  } catch (error) {
    signal.throwIfAborted()
    if (error instanceof MedjudgeError) throw error
    const cause = download.signal.aborted ? 'did not answer in time' : 'could not be reached'
    throw fieldError('upstream_failed', field, `the image's host ${cause}`)
  } finally {
    clearTimeout(timer)
    signal.removeEventListener('abort', abort)
  }
}

async function follow(start: URL, { hosts, field, signal }: FetchOptions): Promise<Response> {
  let url = start
  for (let hop = 0; hop <= MAX_REDIRECTS; hop++) {
    const response = await fetch(url, { redirect: 'manual', signal })
    if (response.ok) return response
    await response.body?.cancel()
    const { status } = response
    const location = response.headers.get('location')
    if (!REDIRECTS.has(status) || location === null) {
      const passing = status >= 500 || status === 408 || status === 429
      const code = passing ? 'upstream_failed' : 'unreadable_image'
      throw fieldError(code, field, `the image's host answered ${status}`)
    }
    url = listedUrl(new URL(location, url).href, hosts, field)
  }
  throw fieldError('unreadable_image', field, `more than ${MAX_REDIRECTS} redirects`)
}

async function readBody(response: Response, { maxBytes, field }: FetchOptions): Promise<Buffer> {
  const chunks: Uint8Array[] = []
  let size = 0
  for await (const chunk of response.body ?? []) {
    size += chunk.length
    if (size > maxBytes) {
      throw pastLimit(field, `the image is larger than ${maxBytes} bytes`, 'max_body_bytes')
    }
    chunks.push(chunk)
  }
  return Buffer.concat(chunks)
}

function matches(entry: string, url: URL): boolean {
  const [, name = '', port] = /^(.*?)(?::(\d+))?$/.exec(entry.toLowerCase()) ?? []
  const defaultPort = url.protocol === 'https:' ? '443' : '80'
  if ((port ?? defaultPort) !== (url.port || defaultPort)) return false
  return name.startsWith('*.') ? url.hostname.endsWith(name.slice(1)) : url.hostname === name
}
