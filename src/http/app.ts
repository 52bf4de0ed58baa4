import type { HttpBindings } from '@hono/node-server'
import { type Context, Hono } from 'hono'
import { MedjudgeError } from '../core/errors.js'
import { traceOf } from '../core/logger.js'
import { counter, histogram } from '../core/metrics.js'
import { fieldError, parseWith, shortName } from '../core/parse.js'
import { keyChecker } from './auth.js'
import { BodyReader, type Upload } from './body.js'
import { errorResponse, jsonResponse, STATUS } from './errors.js'
import type { Route, Services } from './route.js'
import { ROUTES } from './routes.js'

export interface AppOptions {
  apiKeys?: readonly string[]
  isDraining?: () => boolean
}

export interface App {
  fetch(request: Request, bindings?: object): Response | Promise<Response>
}

type RequestContext = Context<{ Bindings: Partial<HttpBindings> }>

export function createApp(services: Services, options: AppOptions = {}): App {
  const { apiKeys = [], isDraining = () => false } = options
  const checkKey = keyChecker(apiKeys)
  const bodies = new BodyReader(services.settings)
  const observe = observer(services)

  // A chain of promises, since an async function would keep the body alive while the handler waits.
  function dispatch(route: Route, context: RequestContext, receivedAt: number): Promise<unknown> {
    if (!route.public) checkKey(context.req.header('authorization'))
    const query = readQuery(route, context)
    const reading = route.method === 'post' ? bodies.read(uploadOf(context)) : Promise.resolve()
    return reading.then((body) =>
      route.handle({
        body: route.request ? parseWith(route.request, body) : body,
        params: context.req.param(),
        query: (name) => query[name]?.join(','),
        get signal() {
          return context.req.raw.signal
        },
        receivedAt,
        draining: isDraining(),
        services,
      }),
    )
  }

  const app = new Hono<{ Bindings: Partial<HttpBindings> }>({ strict: false })
  for (const route of ROUTES) {
    app.on(route.method, honoPath(route), (context) =>
      observe(route.path, (receivedAt) => dispatch(route, context, receivedAt)),
    )
  }
  for (const route of ROUTES) {
    app.all(honoPath(route), async () => {
      const allowed = ROUTES.filter(({ path }) => path === route.path)
      const methods = allowed.map(({ method }) => method.toUpperCase()).join(', ')
      const error = new MedjudgeError('method_not_allowed', `${route.path} takes ${methods}`)
      const response = await observe(route.path, () => Promise.reject(error))
      response.headers.set('allow', methods)
      return response
    })
  }
  app.notFound(() => {
    const error = new MedjudgeError('not_found', 'no such route; /openapi.yaml lists them')
    return observe('unknown', () => Promise.reject(error))
  })
  return app
}

/** Turns a handler's outcome into a response, counts it, and logs it if it is a failure. */
function observer({ registry, logger }: Services) {
  const requests = counter(registry, {
    name: 'http_requests_total',
    help: 'Requests that were answered',
    labelNames: ['route', 'status'],
  })
  const duration = histogram(registry, {
    name: 'http_request_duration_seconds',
    help: 'From the start of a request to its reply',
    labelNames: ['route'],
  })

  function fail(route: string, thrown: unknown): Response {
    const error = MedjudgeError.from(thrown)
    const { code, message } = error
    const status = STATUS[code]
    const trace = code === 'internal' ? traceOf(error.cause) : {}
    // Trainers do not print error bodies, so this line is often all that their users see.
    const level = status === 500 ? 'error' : route === 'unknown' ? 'debug' : 'warn'
    logger[level]({ route, status, code, ...trace }, message)
    return errorResponse(error)
  }

  return async (route: string, handle: (receivedAt: number) => Promise<unknown>) => {
    const receivedAt = performance.now()
    let response: Response
    try {
      const reply = await handle(receivedAt)
      response = reply instanceof Response ? reply : jsonResponse(reply)
    } catch (thrown) {
      response = fail(route, thrown)
    }
    requests.inc({ route, status: response.status })
    duration.observe({ route }, (performance.now() - receivedAt) / 1000)
    return response
  }
}

/** A misspelt `version` would otherwise leave a run unpinned without a word. */
function readQuery(route: Route, context: RequestContext): Record<string, string[]> {
  const query = context.req.queries()
  const known = Object.keys(route.query ?? {})
  const unknown = Object.keys(query).find((name) => !known.includes(name))
  if (unknown === undefined || route.public) return query
  const cause = `unknown query parameter; this route takes ${known.join(', ') || 'none'}`
  throw fieldError('invalid_request', shortName(unknown), cause)
}

function uploadOf({ env, req }: RequestContext): Upload {
  // Node's own stream is the faster, and can be left open so that a 413 reaches the sender.
  const chunks = env?.incoming?.iterator({ destroyOnReturn: false }) ?? req.raw.body ?? []
  return { chunks, header: (name) => req.header(name) }
}

function honoPath({ path }: Route): string {
  return path.replace(/\{(\w+)\}/g, ':$1')
}
