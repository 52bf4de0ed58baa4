/** Shaped like the API's errors, whether the server, a proxy or this page found the fault. */
export class Failure extends Error {
  /**
   * @param {{code: string, message: string, field?: string | undefined, retryable?: boolean}} body
   * @param {string | null} requestId
   */
  constructor({ code, message, field, retryable = false }, requestId = null) {
    super(message)
    this.code = code
    this.field = field
    this.retryable = retryable
    this.requestId = requestId
  }
}

/**
 * Beside the page, under whatever prefix it has. Without the page's userinfo, which fetch refuses.
 * @param {string} route
 */
export function urlOf(route) {
  return new URL(route, location.origin + location.pathname).href
}

/**
 * @template Reply
 * @param {string} route
 * @param {{key: string, body?: object, signal?: AbortSignal}} call
 * @returns {Promise<{reply: Reply, headers: Headers}>}
 */
export async function send(route, { key, body, signal }) {
  if (!/^[!-~]*$/.test(key)) {
    throw new Failure({ code: 'unauthorized', message: 'a key is ASCII, without spaces' })
  }
  const response = await fetch(urlOf(route), {
    method: body ? 'POST' : 'GET',
    headers: {
      ...(body && { 'content-type': 'application/json' }),
      ...(key && { authorization: `Bearer ${key}` }),
    },
    body: body && JSON.stringify(body),
    signal,
  }).catch(() => {
    const message = 'the server did not answer'
    throw new Failure({ code: 'unreachable', message, retryable: true })
  })
  const { ok, status, headers } = response
  const reply = await response.json().catch(() => undefined)
  if (ok && reply) return { reply, headers }
  const message = `the reply, with status ${status}, is not medjudge's; a proxy may have sent it`
  const error = reply?.error?.code ? reply.error : { code: 'unreachable', message }
  throw new Failure(error, headers.get('x-request-id'))
}
