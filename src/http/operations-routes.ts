import { z } from 'zod'
import { MedjudgeError } from '../core/errors.js'
import { errorResponse } from './errors.js'
import { defineRoute } from './route.js'

const healthy = z.object({ status: z.literal('ok') })

export const OPERATIONS_ROUTES = [
  defineRoute({
    method: 'get',
    path: '/health/live',
    operationId: 'live',
    summary: 'Answer as long as the process runs, however busy it is',
    reply: healthy,
    public: true,
    handle: () => ({ status: 'ok' }),
  }),
  defineRoute({
    method: 'get',
    path: '/health/ready',
    operationId: 'ready',
    summary: 'Answer 200 when every judge is warm, and 503 before that and during shutdown',
    reply: healthy,
    public: true,
    handle({ services, draining }) {
      const waiting = services.scoring.judges.notReady()
      if (!draining && waiting.length === 0) return { status: 'ok' }
      const cause = draining ? 'shutting down' : `not ready: ${waiting.join(', ')}`
      // Returned and not thrown, which would log every probe.
      return errorResponse(new MedjudgeError('overloaded', cause))
    },
  }),
  defineRoute({
    method: 'get',
    path: '/metrics',
    operationId: 'metrics',
    summary: 'Prometheus metrics',
    reply: 'text/plain',
    public: true,
    handle: async ({ services: { registry } }) =>
      new Response(await registry.metrics(), { headers: { 'content-type': registry.contentType } }),
  }),
]
