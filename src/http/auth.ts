import { timingSafeEqual } from 'node:crypto'
import { MedjudgeError } from '../core/errors.js'

const LENGTH_BYTES = 4
/** Keys are compared in whole blocks, so that the time taken does not tell their length. */
const BLOCK_BYTES = 256

/**
 * Checks an Authorization header in constant time. Basic is accepted too, because OpenRLHF and slime
 * set no headers but do send the password of a URL such as `http://trainer:KEY@host/slime`.
 */
export function keyChecker(keys: readonly string[]): (header: string | undefined) => void {
  if (keys.length === 0) return () => {}
  const longest = Math.max(...keys.map((key) => Buffer.byteLength(key)))
  const size = LENGTH_BYTES + Math.ceil(longest / BLOCK_BYTES) * BLOCK_BYTES
  const accepted = keys.map((key) => padded(key, Buffer.alloc(size)))
  const offered = Buffer.alloc(size)
  return (header) => {
    padded(keyIn(header ?? ''), offered)
    let matches = 0
    for (const key of accepted) matches += Number(timingSafeEqual(key, offered))
    if (matches > 0) return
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

/** The key's length, the key, then zeros. Hashing would also even the lengths, but slowly. */
function padded(key: string, into: Buffer): Buffer {
  into.fill(0)
  into.writeUInt32LE(Buffer.byteLength(key))
  into.write(key, LENGTH_BYTES)
  return into
}
