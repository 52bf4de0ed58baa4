import { readFileSync } from 'node:fs'
import { parse } from 'yaml'

export interface Rule {
  record?: string
  alert?: string
  expr: string
}

export function plainRules(): { groups: { name: string; rules: Rule[] }[] } {
  return parse(readFileSync(new URL('../../monitoring/rules.yaml', import.meta.url), 'utf8'))
}

/** The same rules as the Prometheus operator takes them. */
export function operatorRules() {
  return {
    apiVersion: 'monitoring.coreos.com/v1',
    kind: 'PrometheusRule',
    metadata: { name: 'medjudge', labels: { 'app.kubernetes.io/name': 'medjudge' } },
    spec: plainRules(),
  }
}
