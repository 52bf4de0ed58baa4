import { z } from 'zod'

const PLACEHOLDER = /\{([a-z_]+)\}/gi

export function placeholdersOf(template: string): string[] {
  return [...template.matchAll(PLACEHOLDER)].map(([, name = '']) => name)
}

/** A misspelt placeholder would hide part of every case from the judge, so it is refused. */
export function templateSchema(required: readonly string[], optional: readonly string[]) {
  const known = [...required, ...optional]
  return z.string().superRefine((template, context) => {
    const used = placeholdersOf(template)
    const unknown = used.find((name) => !known.includes(name))
    const missing = required.find((name) => !used.includes(name))
    const list = known.map((name) => `{${name}}`).join(', ')
    if (unknown) context.addIssue(`{${unknown}} is no placeholder; they are ${list}`)
    else if (missing) context.addIssue(`must hold {${missing}}`)
  })
}

/** In one pass, so that a placeholder inside a value stays text. */
export function fill(template: string, values: Record<string, string>): string {
  return template
    .split(/\n{2,}/)
    .map((paragraph) => paragraph.replace(PLACEHOLDER, (_, name: string) => values[name] ?? ''))
    .filter((paragraph) => paragraph.trim() !== '')
    .join('\n\n')
}
