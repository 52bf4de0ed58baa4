import { createHash, timingSafeEqual } from 'node:crypto'
import { MedjudgeError } from '../core/errors.js'

/**
 * Checks an Authorization header. Basic is accepted too, because OpenRLHF and slime set no headers
 * but do send the password of a URL such as `http://trainer:KEY@host/slime`.
 */
export function keyChecker(keys: readonly string[]): (header: string | undefined) => void {
  const digests = keys.map(digest)
  return (header) => {
    if (digests.length === 0) return
    const offered = digest(keyIn(header ?? ''))
    if (digests.some((each) => timingSafeEqual(each, offered))) return
    const cause = header
      ? 'the API key is wrong'
      : 'send the API key as "Authorization: Bearer KEY"'
    throw new MedjudgeError('unauthorized', cause)
  }
}

function keyIn(header: string): string {
  const [, scheme, credentials = ''] = /^(bearer|basic) +(\S+)$/i.exec(header) ?? []
  if (scheme?.toLowerCase() !== 'basic') return credentials
  const pair = Buffer.from(credentials, 'base64').toString()
  const colon = pair.indexOf(':')
  return pair.slice(colon + 1) || pair.slice(0, colon)
}

function digest(key: string): Buffer {
  return createHash('sha256').update(key).digest()
}
