import { html } from 'hono/html'
import { COMPONENTS, type JsonSchema } from '../openapi.js'
import type { Markup } from './layout.js'

interface Field {
  path: string
  schema: JsonSchema
  required: boolean
}

export const schemaAnchor = (name: string) => `schema-${name}`

/** A schema's fields as a table, or only its type if it has none. */
export function schemaView(schema: JsonSchema): Markup {
  const fields = fieldsOf(schema, '')
  if (fields.length === 0) return html`<p class="type">${typeOf(schema)}</p>`
  const rows = fields.map(
    ({ path, schema: field, required }) => html`<tr>
<th scope="row"><code>${path}</code>${required && html` <small>required</small>`}</th>
<td class="type">${typeOf(field)}</td>
<td>${prose(notesOn(field))}</td>
</tr>`,
  )
  return table(['Field', 'Type', 'Meaning'], rows)
}

export function table(headings: string[], rows: Markup[]): Markup {
  const head = headings.map((heading) => html`<th scope="col">${heading}</th>`)
  return html`<table><thead><tr>${head}</tr></thead><tbody>${rows}</tbody></table>`
}

/** Descriptions mark code with backticks. */
export function prose(text: string): Markup {
  const parts = text.split('`').map((part, at) => (at % 2 ? html`<code>${part}</code>` : part))
  return html`${parts}`
}

/** Nested objects that have no name of their own are listed in place, as `cases[].unit`. */
function fieldsOf(schema: JsonSchema, prefix: string): Field[] {
  return alternatives(schema).flatMap((each) => {
    if (isSchema(each.items)) return fieldsOf(each.items, `${prefix}[]`)
    return Object.entries(each.properties ?? {}).flatMap(([name, value]) => {
      const path = prefix ? `${prefix}.${name}` : name
      const field = isSchema(value) ? value : {}
      const required = each.required?.includes(name) ?? false
      return [{ path, schema: field, required }, ...fieldsOf(field, path)]
    })
  })
}

function alternatives(schema: JsonSchema): JsonSchema[] {
  const branches = schema.anyOf ?? schema.oneOf ?? schema.allOf
  if (branches) return branches.flatMap(alternatives)
  return Array.isArray(schema.type) ? schema.type.map((type) => ({ ...schema, type })) : [schema]
}

function typeOf(schema: JsonSchema): Markup {
  const types = alternatives(schema).flatMap((each): (Markup | string)[] => {
    if (each.$ref) {
      const name = each.$ref.replace(COMPONENTS, '')
      return [html`<a href="#${schemaAnchor(name)}">${name}</a>`]
    }
    const values = 'const' in each ? [each.const] : each.enum
    if (values) return values.map((value) => JSON.stringify(value))
    if (isSchema(each.items)) return [html`list of ${grouped(each.items)}`]
    const { additionalProperties: members, properties } = each
    if (!properties && isSchema(members)) return [html`map of ${grouped(members)}`]
    return [String(each.type ?? 'any')]
  })
  return html`${types.flatMap((type, at) => (at > 0 ? [' | ', type] : [type]))}`
}

function grouped(schema: JsonSchema): Markup {
  return alternatives(schema).length > 1 ? html`(${typeOf(schema)})` : typeOf(schema)
}

function notesOn(schema: JsonSchema): string {
  const views = [schema, ...alternatives(schema)]
  const described = [...views, ...views.map(({ items }) => items).filter(isSchema)]
  const notes = [
    described.find(({ description }) => description)?.description,
    views.map(rangeOf).find(Boolean),
    'default' in schema && `Default: \`${JSON.stringify(schema.default)}\``,
  ]
  return notes.filter(Boolean).join('. ')
}

/** Every integer is bounded by the safe range, which is not worth a mention. */
function rangeOf({ minimum, maximum }: JsonSchema): string {
  const [least, most] = [minimum, maximum].map((bound) =>
    Math.abs(bound ?? 0) < Number.MAX_SAFE_INTEGER ? bound : undefined,
  )
  if (least === undefined) return most === undefined ? '' : `At most ${most}`
  return most === undefined ? `At least ${least}` : `From ${least} to ${most}`
}

function isSchema(value: unknown): value is JsonSchema {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}
