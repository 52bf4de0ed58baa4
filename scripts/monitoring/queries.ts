import { readFileSync } from 'node:fs'
import { parse } from 'yaml'
import { plainRules } from './operator-rules.js'

const read = (path: string) =>
  parse(readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8'))

/** Every PromQL query that ships, by where it stands, in a form that has a value on a healthy server. */
export function shippedQueries(): Record<string, string[]> {
  const rules = plainRules().groups.flatMap((group) => group.rules)
  const { triggers } = read('k8s/components/keda/scaled-object.yaml').spec
  return {
    dashboard: dashboardQueries(),
    'recording rules': rules.flatMap(({ record }) => record ?? []),
    // With `bool`, a comparison gives 0 in place of nothing, so only a missing series is empty.
    alerts: rules.flatMap(({ alert, expr }) => (alert ? expr.replace(/ [<>] /g, '$&bool ') : [])),
    autoscaler: triggers.map(({ metadata }: { metadata: { query: string } }) => metadata.query),
  }
}

interface Variable {
  name: string
  query: string
  allValue?: string
  current?: { value: string }
}

/** With each variable at its default, and the series from which the variables take their values. */
function dashboardQueries(): string[] {
  const { panels, templating } = read('monitoring/dashboard.json')
  const variables: Variable[] = templating.list
  const defaultOf = (_: string, wanted: string) => {
    const { allValue, current } = variables.find(({ name }) => name === wanted) ?? {}
    return allValue ?? current?.value ?? ''
  }
  const targets = panels.flatMap(({ targets = [] }) => targets)
  return [
    ...targets.map(({ expr }: { expr: string }) => expr.replace(/\$(\w+)/g, defaultOf)),
    ...variables.flatMap(({ query }) => /^label_values\((\w+),/.exec(query)?.[1] ?? []),
  ]
}
