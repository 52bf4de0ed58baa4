import type { ErrorCode, MedjudgeError } from '../core/errors.js'

export const STATUS: Record<ErrorCode, number> = {
  malformed_request: 400,
  invalid_request: 400,
  invalid_reference: 400,
  unauthorized: 401,
  not_found: 404,
  unknown_judge: 404,
  method_not_allowed: 405,
  request_timeout: 408,
  version_mismatch: 409,
  limit_exceeded: 413,
  unreadable_image: 422,
  // As nginx logs it. Nobody is left to read this reply.
  cancelled: 499,
  inference_failed: 500,
  invalid_config: 500,
  internal: 500,
  upstream_failed: 502,
  unreachable: 502,
  overloaded: 503,
  deadline_exceeded: 504,
}

const HEADERS: Partial<Record<ErrorCode, Record<string, string>>> = {
  unauthorized: { 'www-authenticate': 'Bearer realm="medjudge"' },
  request_timeout: { connection: 'close' },
  overloaded: { 'retry-after': '1' },
}

export function errorResponse(error: MedjudgeError, headers = {}): Response {
  const { code } = error
  return jsonResponse(JSON.stringify({ error }), STATUS[code], { ...HEADERS[code], ...headers })
}

export function jsonResponse(json: string, status: number, headers: object): Response {
  return new Response(json, { status, headers: { 'content-type': 'application/json', ...headers } })
}
