import { z } from 'zod'
import { seconds } from '../scoring/settings.js'
import { LOG_REQUESTS_PER_SECOND } from './request-log.js'
import { CLIENT_STALL_SECONDS } from './stalls.js'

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
  // A Kubernetes Service balances connections, not requests, so new pods get only new ones.
  max_connection_seconds: seconds
    .default(60)
    .describe('the age at which a reply asks its caller to reconnect; 0 never asks'),
  client_stall_seconds: seconds
    .positive()
    .default(CLIENT_STALL_SECONDS)
    .describe('how long a caller may stall while it sends a request or reads a reply'),
  shutdown_delay_seconds: seconds
    .default(0)
    .describe('how long to keep serving after SIGTERM, while readiness fails'),
  log_requests_per_second: z
    .int()
    .min(0)
    .default(LOG_REQUESTS_PER_SECOND)
    .describe('the most successful requests to log each second; failures are always logged'),
  otlp_endpoint: z
    .url({ protocol: /^https?$/, error: 'expected a URL such as http://collector:4318' })
    .optional()
    .describe('an OpenTelemetry collector to send traces to, by OTLP over HTTP'),
})

export type ServerSettings = z.output<typeof serverSettings>
