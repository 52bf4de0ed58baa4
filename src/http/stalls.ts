// A client that stops in the middle of a request or a reply must not hold memory for ever.
import { type ServerResponse, STATUS_CODES } from 'node:http'
import type { Duplex } from 'node:stream'
import { MedjudgeError } from '../core/errors.js'
import { STATUS } from './errors.js'

/** Long enough for a trainer whose event loop is busy encoding images. */
export const CLIENT_STALL_SECONDS = 30

function stalled(cause: string, field: string): MedjudgeError {
  const message = `${field}: ${cause} (the setting client_stall_seconds)`
  return new MedjudgeError('request_timeout', message, { field })
}

export function unlessStalled<Chunk>(next: Promise<Chunk>, seconds: number): Promise<Chunk> {
  return new Promise((resolve, reject) => {
    const giveUp = () => reject(stalled(`the upload stalled for ${seconds} s`, 'body'))
    // After I/O: if it was this process that stood still, the bytes are yet to be read.
    const timer = setTimeout(() => setImmediate(giveUp), seconds * 1000)
    next.then(
      (chunk) => {
        clearTimeout(timer)
        resolve(chunk)
      },
      (error) => {
        clearTimeout(timer)
        reject(error)
      },
    )
  })
}

/** Node destroys a socket that times out, and counts a write that advances as activity. */
export function dropIfUnread(reply: ServerResponse, seconds: number): void {
  if (reply.writableFinished) return
  reply.setTimeout(seconds * 1000)
  // A pipelined request may be waiting its turn on the same socket.
  reply.prependOnceListener('finish', () => reply.socket?.setTimeout(0))
}

/** For requests that never reach a route, to which Node would send a status and no cause. */
export function refuseUnparsed(fault: NodeJS.ErrnoException, socket: Duplex, seconds: number) {
  const error = errorOf(fault, seconds)
  const status = fault.code === 'HPE_HEADER_OVERFLOW' ? 431 : STATUS[error.code]
  const body = JSON.stringify({ error })
  const head = [
    `HTTP/1.1 ${status} ${STATUS_CODES[status]}`,
    'content-type: application/json',
    `content-length: ${Buffer.byteLength(body)}`,
    'connection: close',
  ]
  socket.write(`${head.join('\r\n')}\r\n\r\n${body}`)
}

function errorOf({ code }: NodeJS.ErrnoException, seconds: number): MedjudgeError {
  if (code === 'ERR_HTTP_REQUEST_TIMEOUT') return stalled(`not whole after ${seconds} s`, 'headers')
  if (code === 'HPE_HEADER_OVERFLOW') {
    return new MedjudgeError('limit_exceeded', 'headers: too large', { field: 'headers' })
  }
  return new MedjudgeError('malformed_request', 'the request is not valid HTTP/1.1')
}
