// Writes the monitoring files that are derived from others.
import { writeFileSync } from 'node:fs'
import { stringify } from 'yaml'
import { dashboard } from './dashboard.js'
import { operatorRules } from './operator-rules.js'

const write = (path: string, text: string) =>
  writeFileSync(new URL(`../../${path}`, import.meta.url), text)

write('monitoring/dashboard.json', `${JSON.stringify(dashboard(), null, 2)}\n`)
write(
  'k8s/components/prometheus/rules.yaml',
  `# Written by \`npm run monitoring\` from monitoring/rules.yaml.\n${stringify(operatorRules(), { lineWidth: 0 })}`,
)
