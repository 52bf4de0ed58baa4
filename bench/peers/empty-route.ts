// A Hono route that only parses and answers JSON. Usage: empty-route.ts PORT
import { serve } from '@hono/node-server'
import { Hono } from 'hono'

const app = new Hono()
  .get('/health', (context) => context.text('ok'))
  .post('/score', async (context) => {
    await context.req.json()
    return context.json({ results: [{ reward: 0 }] })
  })
serve({ fetch: app.fetch, hostname: '127.0.0.1', port: Number(process.argv[2]) })
