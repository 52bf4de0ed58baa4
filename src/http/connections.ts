import type { ServerResponse } from 'node:http'
import type { Duplex } from 'node:stream'

interface Connection {
  /** More than one only if the caller pipelines. */
  replies: Set<ServerResponse>
  isRetired: boolean
}

/**
 * Ends kept-alive connections without losing a request. Closing one races the caller's next
 * request, so a retired connection is served once more, and that reply says `Connection: close`.
 */
export class Connections {
  private readonly open = new Map<Duplex, Connection>()
  private isRetiringAll = false

  /** With a `maxAgeMs` of 0, age retires no connection. */
  constructor(private readonly maxAgeMs: number) {}

  add(socket: Duplex): void {
    const connection: Connection = { replies: new Set(), isRetired: this.isRetiringAll }
    this.open.set(socket, connection)
    // A rollout opens its connections together; they should not all reconnect together.
    const ageMs = this.maxAgeMs * (1 - Math.random() / 4)
    const timer = ageMs > 0 ? setTimeout(retire, ageMs, connection).unref() : undefined
    socket.once('close', () => {
      clearTimeout(timer)
      this.open.delete(socket)
    })
  }

  track(socket: Duplex, reply: ServerResponse): void {
    const connection = this.open.get(socket)
    if (!connection) return
    if (connection.isRetired) closeAfter(reply)
    connection.replies.add(reply)
    reply.once('close', () => connection.replies.delete(reply))
  }

  isReplying(socket: Duplex): boolean {
    return [...(this.open.get(socket)?.replies ?? [])].some((reply) => reply.headersSent)
  }

  retireAll(): void {
    this.isRetiringAll = true
    for (const connection of this.open.values()) retire(connection)
  }

  /** Node's own `closeIdleConnections` also cuts a reply that has ended but is not yet written. */
  closeIdle(): void {
    for (const [socket, { replies }] of this.open) if (replies.size === 0) socket.destroy()
  }
}

function retire(connection: Connection): void {
  connection.isRetired = true
  // Only the last, or the replies behind it would never be sent.
  const last = [...connection.replies].at(-1)
  if (last) closeAfter(last)
}

function closeAfter(reply: ServerResponse): void {
  if (!reply.headersSent) reply.setHeader('connection', 'close')
}
