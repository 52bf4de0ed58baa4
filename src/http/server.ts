import { once } from 'node:events'
import { createServer } from 'node:http'
import { type AddressInfo, Server as TcpServer } from 'node:net'
import { setTimeout as sleep } from 'node:timers/promises'
import { getRequestListener } from '@hono/node-server'
import { fieldError } from '../core/parse.js'
import { startTracing } from '../core/tracing.js'
import { createApp } from './app.js'
import { Connections } from './connections.js'
import type { Services } from './route.js'
import type { ServerSettings } from './settings.js'
import { dropIfUnread, refuseUnparsed } from './stalls.js'

export interface RunningServer {
  url: string
  /** Fails readiness, stops listening, and resolves once every request has been answered. */
  close(): Promise<void>
}

/** Node's 511 overflows when a whole rollout connects at once. The kernel lowers it to somaxconn. */
const BACKLOG = 65_535
/** For replies to be written after the last deadline. */
const FLUSH_MS = 5000
const SWEEP_MS = 100
const HEADERS_CHECK_MS = 1000

const LISTEN_FAULTS: Record<string, [setting: string, cause: string]> = {
  EADDRINUSE: ['port', 'the port is in use'],
  EACCES: ['port', 'permission denied'],
  EADDRNOTAVAIL: ['host', 'not an address of this machine'],
}

export async function startServer(
  services: Services,
  settings: ServerSettings,
): Promise<RunningServer> {
  let draining = false
  const tracing = await startTracing(settings, services.logger)
  const stallSeconds = settings.client_stall_seconds
  const app = createApp(services, {
    apiKeys: settings.api_key,
    clientStallSeconds: stallSeconds,
    isDraining: () => draining,
    logRequestsPerSecond: settings.log_requests_per_second,
    tracing,
  })
  // Health checks such as haproxy's speak HTTP/1.0 and send no Host, which would earn a 400.
  const listener = getRequestListener(app.fetch, { hostname: 'localhost' })
  const deadlineMs = Math.ceil(services.settings.deadline_seconds * 1000)
  const connections = new Connections(settings.max_connection_seconds * 1000)

  const options = {
    // TCP keep-alive finds peers that vanished, and stops NAT from forgetting a waiting request.
    keepAlive: true,
    keepAliveInitialDelay: 30_000,
    headersTimeout: Math.ceil(stallSeconds * 1000),
    connectionsCheckingInterval: HEADERS_CHECK_MS,
    // A backstop: the body's reader gives up sooner, and says why.
    requestTimeout: deadlineMs + Math.ceil(2 * stallSeconds * 1000) + FLUSH_MS,
  }
  const server = createServer(options, (request, reply) => {
    connections.track(request.socket, reply)
    void listener(request, reply).then(() => dropIfUnread(reply, stallSeconds))
  })
  server.on('clientError', (fault, socket) => {
    if (socket.writable && !connections.isReplying(socket)) {
      refuseUnparsed(fault, socket, stallSeconds)
    }
    socket.destroy()
  })
  server.on('connection', (socket) => connections.add(socket))
  server.keepAliveTimeout = Math.ceil(settings.keep_alive_seconds * 1000)

  const { host, port } = settings
  try {
    await once(server.listen({ host, port, backlog: BACKLOG }), 'listening')
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException
    const [setting, cause] = LISTEN_FAULTS[code] ?? ['host', message]
    throw fieldError('invalid_config', setting, `cannot listen on ${host}:${port}: ${cause}`)
  }

  async function close(): Promise<void> {
    draining = true
    connections.retireAll()
    // Load balancers take a moment to stop sending.
    await sleep(settings.shutdown_delay_seconds * 1000)
    // HTTP's own `close` would cut the replies that are still being written.
    const closed = once(TcpServer.prototype.close.call(server), 'close')
    const giveUp = setTimeout(() => server.closeAllConnections(), deadlineMs + FLUSH_MS)
    // After I/O, so that a request that waits in the kernel is read before its connection is judged.
    const sweep = setInterval(() => setImmediate(() => connections.closeIdle()), SWEEP_MS)
    await closed
    clearTimeout(giveUp)
    clearInterval(sweep)
    // Stops HTTP's timer for slow requests.
    server.close()
    await tracing?.close()
  }

  let closing: Promise<void> | undefined
  return { url: urlOf(server.address() as AddressInfo), close: () => (closing ??= close()) }
}

function urlOf({ address, family, port }: AddressInfo): string {
  return `http://${family === 'IPv6' ? `[${address}]` : address}:${port}`
}
