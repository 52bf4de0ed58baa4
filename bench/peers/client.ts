// An HTTP client on bare sockets. It shares the servers' cores, so it must cost next to nothing.
import { connect, type Socket } from 'node:net'

export interface Timed {
  seconds: number
  /** For each request. */
  latenciesMs: number[]
  replies: string[]
}

export function wire(path: string, body: unknown): Buffer {
  const json = JSON.stringify(body)
  const head = `POST ${path} HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n`
  return Buffer.from(`${head}Content-Length: ${Buffer.byteLength(json)}\r\n\r\n${json}`)
}

export class Connection {
  #open: { socket: Socket; chunks: AsyncIterator<string> } | undefined

  constructor(private readonly port: number) {}

  /** The reply's body. Any status but 200 throws. */
  async ask(request: Buffer): Promise<string> {
    this.#open ??= this.#connect()
    const { socket, chunks } = this.#open
    socket.write(request)
    for (let reply = ''; ; ) {
      const { done, value } = await chunks.next()
      if (done) throw new Error('the connection closed before the reply')
      reply += value
      const start = reply.indexOf('\r\n\r\n') + 4
      if (start < 4) continue
      const head = reply.slice(0, start)
      const length = /content-length: (\d+)/i.exec(head)?.[1]
      if (!length || !head.startsWith('HTTP/1.1 200')) throw new Error(`a bad reply: ${reply}`)
      if (reply.length < start + Number(length)) continue
      if (/connection: close/i.test(head)) this.close()
      return reply.slice(start)
    }
  }

  close(): void {
    this.#open?.socket.destroy()
    this.#open = undefined
  }

  #connect() {
    const socket = connect({ port: this.port, host: '127.0.0.1', noDelay: true })
    return { socket, chunks: socket.setEncoding('latin1')[Symbol.asyncIterator]() }
  }
}

/** Each client sends its next request when it has the last one's reply. */
export async function load(
  port: number,
  requests: Buffer[],
  clients: number,
  signal?: AbortSignal,
): Promise<Timed> {
  const timed: Timed = { seconds: 0, latenciesMs: [], replies: [] }
  const queue = requests.entries()
  const start = performance.now()
  const connections = Array.from({ length: clients }, () => new Connection(port))
  const closeAll = () => {
    for (const connection of connections) connection.close()
  }
  signal?.addEventListener('abort', closeAll)
  const converse = async (connection: Connection) => {
    for (const [at, request] of queue) {
      signal?.throwIfAborted()
      const sent = performance.now()
      timed.replies[at] = await connection.ask(request)
      timed.latenciesMs[at] = performance.now() - sent
    }
  }
  await Promise.all(connections.map(converse)).finally(closeAll)
  return { ...timed, seconds: (performance.now() - start) / 1000 }
}
