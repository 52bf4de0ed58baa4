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
  readonly #socket: Socket
  readonly #chunks: AsyncIterator<string>

  constructor(port: number) {
    this.#socket = connect({ port, host: '127.0.0.1', noDelay: true }).setEncoding('latin1')
    this.#chunks = this.#socket[Symbol.asyncIterator]()
  }

  /** The reply's body. Any status but 200 throws. */
  async ask(request: Buffer): Promise<string> {
    this.#socket.write(request)
    for (let reply = ''; ; ) {
      const { done, value } = await this.#chunks.next()
      if (done) throw new Error('the connection closed before the reply')
      reply += value
      const start = reply.indexOf('\r\n\r\n') + 4
      if (start < 4) continue
      const length = /content-length: (\d+)/i.exec(reply.slice(0, start))?.[1]
      if (!length || !reply.startsWith('HTTP/1.1 200')) throw new Error(`a bad reply: ${reply}`)
      if (reply.length >= start + Number(length)) return reply.slice(start)
    }
  }

  close(): void {
    this.#socket.destroy()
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
      const sent = performance.now()
      timed.replies[at] = await connection.ask(request)
      timed.latenciesMs[at] = performance.now() - sent
    }
  }
  await Promise.all(connections.map(converse)).finally(closeAll)
  return { ...timed, seconds: (performance.now() - start) / 1000 }
}
