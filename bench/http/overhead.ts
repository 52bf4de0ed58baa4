// The server's CPU time for one small request, beside that of a Hono route that only parses and
// answers JSON. CPU time, unlike requests a second, changes little when the machine is shared.
import { fork } from 'node:child_process'
import { once } from 'node:events'
import { createServer } from 'node:http'
import { type AddressInfo, connect } from 'node:net'

const KEY = 'k'.repeat(43)
const CONNECTIONS = 32
const REQUESTS_EACH = 64
/** The compiler is still at work for the first several thousand requests. */
const WARMING_ROUNDS = 5
const ROUNDS = 5

const collector = createServer((request, reply) => request.resume().on('end', () => reply.end()))
await once(collector.listen(0, '127.0.0.1'), 'listening')
const collectorUrl = `http://127.0.0.1:${(collector.address() as AddressInfo).port}`
const servers = fork(new URL('servers.ts', import.meta.url), [KEY, collectorUrl])
const [ports] = (await once(servers, 'message')) as [Record<string, number>]
let sent = 0

const costs = new Map(Object.keys(ports).map((name) => [name, [] as number[]]))
for (let round = 0; round < WARMING_ROUNDS + ROUNDS; round += 1) {
  for (const [name, port] of Object.entries(ports)) {
    const before = await cpuMicroseconds()
    await Promise.all(Array.from({ length: CONNECTIONS }, () => converse(name, port)))
    const cost = ((await cpuMicroseconds()) - before) / (CONNECTIONS * REQUESTS_EACH)
    if (round >= WARMING_ROUNDS) costs.get(name)?.push(cost)
  }
}
servers.disconnect()
collector.close().closeAllConnections()

const [empty = []] = costs.values()
console.table(
  [...costs].map(([server, rounds]) => ({
    server,
    'CPU µs a request': Math.round(median(rounds)),
    'throughput, of the first': Number((median(empty) / median(rounds)).toFixed(2)),
    'least and most µs': [Math.min(...rounds), Math.max(...rounds)].map(Math.round).join(' to '),
  })),
)

async function cpuMicroseconds(): Promise<number> {
  servers.send('cpu')
  const [{ user, system }] = (await once(servers, 'message')) as [NodeJS.CpuUsage]
  return user + system
}

/** On a bare socket, since an HTTP client would cost more than the server. */
async function converse(name: string, port: number): Promise<void> {
  const socket = connect(port, '127.0.0.1').setEncoding('latin1')
  const replies = socket[Symbol.asyncIterator]()
  for (let count = 0; count < REQUESTS_EACH; count += 1) {
    const responses = [`Finding ${sent++} decides it. The answer is B.`]
    const body = JSON.stringify({ judge: 'choice', reference: 'B', responses })
    socket.write(
      `POST /score HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer ${KEY}\r\n` +
        `Content-Type: application/json\r\nContent-Length: ${body.length}\r\n\r\n${body}`,
    )
    const { value: reply = 'the connection closed' } = await replies.next()
    if (!reply.includes('"reward":1')) throw new Error(`${name}: ${reply}`)
  }
  socket.end()
}

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN
}
