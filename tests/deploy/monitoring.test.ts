// What needs no Prometheus. `npm run check:prometheus` runs the rules' tests and every query.
import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { parse } from 'yaml'
import { dashboard } from '../../scripts/monitoring/dashboard.js'
import { operatorRules, plainRules } from '../../scripts/monitoring/operator-rules.js'
import { shippedQueries } from '../../scripts/monitoring/queries.js'
import { poolMetrics } from '../../src/inference/pool-metrics.js'
import { testApp } from '../support/app.js'

const read = (path: string) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8')
const rules = plainRules().groups.flatMap((group) => group.rules)

async function metricNames(): Promise<string[]> {
  const { registry } = (await testApp()).services
  poolMetrics(registry, 'baseline')
  return registry.getMetricsAsArray().map(({ name }) => name)
}

it('has derived files that are current; `npm run monitoring` rewrites them', () => {
  expect(JSON.parse(read('monitoring/dashboard.json'))).toEqual(dashboard())
  expect(parse(read('k8s/components/prometheus/rules.yaml'))).toEqual(operatorRules())
})

it('queries only metrics and recorded series that exist', async () => {
  const known = [...(await metricNames()), ...rules.flatMap(({ record }) => record ?? [])]
  const queries = [...Object.values(shippedQueries()).flat(), ...rules.map(({ expr }) => expr)]
  const used = new Set(queries.join(' ').match(/[\w:]*medjudge_[\w:]+/g))
  expect(used.size).toBeGreaterThan(20)
  const unknown = [...used].filter(
    (name) => !known.includes(name.replace(/_(bucket|sum|count)$/, '')),
  )
  expect(unknown).toEqual([])
})

it('documents every metric, and documents and tests every alert', async () => {
  const alerts = rules.flatMap(({ alert }) => alert ?? [])
  const names = (await metricNames()).map((name) => name.replace('medjudge_', ''))
  const page = read('docs/monitoring.md')
  expect([...names, ...alerts].filter((name) => !page.includes(`| \`${name}\` |`))).toEqual([])
  const tests = read('monitoring/rules.test.yaml')
  expect(alerts.filter((alert) => !tests.includes(`- alertname: ${alert}\n`))).toEqual([])
})
