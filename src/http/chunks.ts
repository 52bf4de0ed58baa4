import type { IncomingMessage } from 'node:http'
import { endOfTurn } from '../core/turn.js'

/** Node buffers this much of any request, so pausing a smaller upload would save no memory. */
const SMALL_BODY_BYTES = 16 * 1024

/** From Node's own stream, which is left open so that a 413 reaches the sender. */
export function chunksOf(incoming: IncomingMessage): AsyncIterable<Uint8Array> {
  return isSmall(incoming) ? inOnePiece(incoming) : incoming.iterator({ destroyOnReturn: false })
}

/** A small body that came with its headers, as most do. Any other is left unread. */
export async function wholeBodyOf(incoming: IncomingMessage): Promise<Buffer | undefined> {
  if (!isSmall(incoming)) return undefined
  await endOfTurn()
  return incoming.complete && !incoming.destroyed ? (incoming.read() ?? Buffer.alloc(0)) : undefined
}

function isSmall({ headers }: IncomingMessage): boolean {
  return Number(headers['content-length']) <= SMALL_BODY_BYTES
}

/** Plain listeners cost far less than a stream's iterator. */
async function* inOnePiece(incoming: IncomingMessage): AsyncIterable<Uint8Array> {
  yield await new Promise<Buffer>((resolve, reject) => {
    const pieces: Buffer[] = []
    const keep = (piece: Buffer) => pieces.push(piece)
    const fail = () => reject(new Error('the connection closed'))
    if (incoming.destroyed) return fail()
    incoming.on('data', keep).on('close', fail)
    incoming.once('end', () => {
      // They would keep the body alive for as long as the request waits.
      incoming.off('data', keep).off('close', fail)
      resolve(pieces.length === 1 ? (pieces[0] as Buffer) : Buffer.concat(pieces))
    })
  })
}
