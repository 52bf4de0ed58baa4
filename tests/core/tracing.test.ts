import { expect, it } from 'vitest'
import { findCollector, startTracing } from '../../src/core/tracing.js'
import { recordingLogger } from '../support/logs.js'

const BASE = { OTEL_EXPORTER_OTLP_ENDPOINT: 'http://a:4318/' }

it.each([
  [undefined, {}, undefined],
  ['http://s:4318', BASE, 'http://s:4318/v1/traces'],
  ['https://s/otlp/v1/traces', {}, 'https://s/otlp/v1/traces'],
  [undefined, BASE, 'http://a:4318/v1/traces'],
  [undefined, { ...BASE, OTEL_EXPORTER_OTLP_TRACES_ENDPOINT: 'http://b/in' }, 'http://b/in'],
  [undefined, { ...BASE, OTEL_TRACES_EXPORTER: 'none' }, undefined],
  ['http://s', { OTEL_SDK_DISABLED: 'TRUE' }, undefined],
  ['http://s', { OTEL_EXPORTER_OTLP_PROTOCOL: 'grpc' }, 'http://s/v1/traces'],
])('finds the collector from %s and %j', (setting, environment, url) => {
  expect(findCollector(setting, environment)).toEqual(url && { url, encoding: 'protobuf' })
})

it.each([
  [{ ...BASE, OTEL_EXPORTER_OTLP_PROTOCOL: 'grpc' }, /gRPC/],
  [{ OTEL_EXPORTER_OTLP_ENDPOINT: 'collector:4318' }, /not an http/],
])('warns of %j and goes on without traces', async (environment, cause) => {
  const { logger, lines } = recordingLogger()
  expect(await startTracing({}, logger, environment)).toBeUndefined()
  expect(lines).toMatchObject([{ msg: expect.stringMatching(cause) }])
})
