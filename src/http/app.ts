import type { HttpBindings } from '@hono/node-server'
import { type Context, Hono } from 'hono'
import { MedjudgeError } from '../core/errors.js'
import { fieldError, parseWith, shortName } from '../core/parse.js'
import { keyChecker } from './auth.js'
import { BodyReader, type Upload } from './body.js'
import { chunksOf, wholeBodyOf } from './chunks.js'
import { disconnectSignal } from './disconnect.js'
import { type Arrival, type ObserverOptions, observer } from './observe.js'
import type { Route, Services } from './route.js'
import { ROUTES } from './routes.js'

export interface AppOptions extends ObserverOptions {
  apiKeys?: readonly string[]
  clientStallSeconds?: number
  isDraining?: () => boolean
}

export interface App {
  fetch(request: Request, bindings?: object): Response | Promise<Response>
}

type RequestContext = Context<{ Bindings: Partial<HttpBindings> }>

export function createApp(services: Services, options: AppOptions = {}): App {
  const { apiKeys = [], isDraining = () => false } = options
  const checkKey = keyChecker(apiKeys)
  const bodies = new BodyReader(services.settings, options.clientStallSeconds)
  const observe = observer(services, options)

  function answer(route: Route, context: RequestContext): Promise<Response> {
    const arrival = arrivalOf(context)
    // A chain of promises, since an async function would keep the body alive while the handler waits.
    return observe(route, arrival, (receivedAt, timing) => {
      if (!route.public) checkKey(arrival.header('authorization'))
      const query = readQuery(route, context)
      const hasBody = route.method === 'post'
      const reading = hasBody ? bodies.read(uploadOf(context, arrival)) : Promise.resolve()
      return reading.then((body) => {
        if (hasBody) timing.record('read', undefined, performance.now() - receivedAt)
        return route.handle({
          body: route.request ? parseWith(route.request, body) : body,
          params: context.req.param(),
          query: (name) => query[name]?.join(','),
          signal: signalOf(context),
          receivedAt,
          timing,
          draining: isDraining(),
          services,
        })
      })
    })
  }

  async function refuseMethod(route: Route, context: RequestContext): Promise<Response> {
    const allowed = ROUTES.filter(({ path }) => path === route.path)
    const methods = allowed.map(({ method }) => method.toUpperCase()).join(', ')
    const error = new MedjudgeError('method_not_allowed', `${route.path} takes ${methods}`)
    const response = await observe(route, arrivalOf(context), () => Promise.reject(error))
    response.headers.set('allow', methods)
    return response
  }

  const app = new Hono<{ Bindings: Partial<HttpBindings> }>({ strict: false })
  // One handler a path, since Hono is slower when two match a request.
  for (const path of new Set(ROUTES.map((route) => route.path))) {
    const routes = ROUTES.filter((route) => route.path === path)
    const byMethod = new Map(routes.map((route) => [route.method.toUpperCase(), route]))
    app.all(honoPath(path), (context) => {
      const { method } = context.req
      const route = byMethod.get(method === 'HEAD' ? 'GET' : method)
      return route ? answer(route, context) : refuseMethod(routes[0] as Route, context)
    })
  }
  app.notFound((context) => {
    const error = new MedjudgeError('not_found', 'no such route; /docs lists them')
    return observe(undefined, arrivalOf(context), () => Promise.reject(error))
  })
  return app
}

/** A misspelt `version` would otherwise leave a run unpinned without a word. */
function readQuery(route: Route, context: RequestContext): Record<string, string[]> {
  if (!context.req.url.includes('?')) return {}
  const query = context.req.queries()
  const known = Object.keys(route.query ?? {})
  const unknown = Object.keys(query).find((name) => !known.includes(name))
  if (unknown === undefined || route.public) return query
  const cause = `unknown query parameter; this route takes ${known.join(', ') || 'none'}`
  throw fieldError('invalid_request', shortName(unknown), cause)
}

function arrivalOf({ env, req }: RequestContext): Arrival {
  // Node has parsed the headers already. Only Set-Cookie is ever a list.
  const parsed = env?.incoming?.headers as Record<string, string | undefined> | undefined
  return { method: req.method, header: (name) => (parsed ? parsed[name] : req.header(name)) }
}

function uploadOf({ env, req }: RequestContext, { header }: Arrival): Upload {
  const incoming = env?.incoming
  if (!incoming) return { chunks: req.raw.body, header }
  return { chunks: chunksOf(incoming), whole: () => wholeBodyOf(incoming), header }
}

function signalOf({ env, req }: RequestContext): AbortSignal {
  return env?.incoming ? disconnectSignal(env.incoming.socket) : req.raw.signal
}

function honoPath(path: string): string {
  return path.replace(/\{(\w+)\}/g, ':$1')
}
