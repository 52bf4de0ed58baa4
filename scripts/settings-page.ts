import { z } from 'zod'
import { serverSettings } from '../src/http/settings.js'
import { scoringSettings } from '../src/scoring/settings.js'

type Schema = z.core.JSONSchema.JSONSchema

const MIB = 2 ** 20
/** A default that only start-up can work out is named at the end of the description. */
const DESCRIBED_DEFAULT = / \(default: (.+)\)$/

export function settingsPage(): string {
  return `# Settings

<!-- Generated from the settings' schemas by \`npm run settings-page\`. -->

Each is a key in the YAML file, a flag (\`--max-images\`) and a variable (\`MEDJUDGE_MAX_IMAGES\`).
[configuration.md](configuration.md) explains how they combine and links to each kind of judge's own
settings, and [limits.md](limits.md) says what happens past a limit. Sizes are given in bytes.

## Scoring

For \`medjudge serve\`, the commands that judge without a server, and \`createJudges\`.

${table(scoringSettings)}

## The HTTP server

${table(serverSettings)}
`
}

function table(settings: z.ZodObject): string {
  const { properties = {} } = z.toJSONSchema(settings, { io: 'input' })
  const rows = Object.entries(properties as Record<string, Schema>).map(([name, schema]) => {
    const text = (schema.description ?? '').replace(DESCRIBED_DEFAULT, '')
    const meaning = text.charAt(0).toUpperCase() + text.slice(1)
    return `| \`${name}\` | ${defaultOf(name, schema)} | ${valuesOf(schema)} | ${meaning} |`
  })
  return ['| Setting | Default | Values | Meaning |', '|---|---|---|---|', ...rows].join('\n')
}

function defaultOf(name: string, { default: value, description = '' }: Schema): string {
  if (value === undefined) return DESCRIBED_DEFAULT.exec(description)?.[1] ?? 'none'
  if (typeof value === 'string') return `\`${value}\``
  if (typeof value === 'number') {
    if (name.endsWith('_bytes')) return `${value / MIB} MiB`
    return name === 'port' ? `${value}` : value.toLocaleString('en-US')
  }
  const entries = Object.values(value as object)
  if (entries.length === 0) return 'none'
  return entries.map((entry) => `\`${Object.values(entry).join('...')}\``).join(', ')
}

function valuesOf({ type, enum: choices, minimum, exclusiveMinimum }: Schema): string {
  if (choices) return choices.map((choice) => `\`${choice}\``).join(', ')
  const kind = { array: 'list', object: 'map', string: 'text' }[String(type)] ?? String(type)
  if (exclusiveMinimum !== undefined) return `${kind} > ${exclusiveMinimum}`
  return minimum === undefined ? kind : `${kind} ≥ ${minimum}`
}
