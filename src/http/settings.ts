import { z } from 'zod'
import { seconds } from '../scoring/settings.js'

export const serverSettings = z.strictObject({
  host: z.string().min(1).default('127.0.0.1').describe('the address to listen on'),
  port: z.int().min(0).max(65_535).default(8080).describe('the port; 0 takes any free one'),
  api_key: z
    .array(z.string().regex(/^[!-~]+$/, 'expected printable ASCII without spaces'))
    .default([])
    .describe('a key that callers must send; list several to rotate them'),
  // Whoever closes an idle connection first races the other's next request, so let it be the
  // client. Google Cloud's load balancers, the most patient of the common pools, wait 600 s.
  keep_alive_seconds: seconds
    .positive()
    .default(620)
    .describe('how long idle connections stay open'),
  shutdown_delay_seconds: seconds
    .default(0)
    .describe('how long to keep serving after SIGTERM, while readiness fails'),
})

export type ServerSettings = z.output<typeof serverSettings>
