import type { core, ZodType } from 'zod'
import { type ErrorCode, MedjudgeError } from './errors.js'

interface ParseOptions {
  code?: ErrorCode
  /** Where the value stands in a larger input, such as `['judges', 'big']`. */
  path?: PropertyKey[]
}

const MAX_NAME_LENGTH = 80

/** Validates input at the edge. The error names the first field at fault and never quotes a value. */
export function parseWith<Output>(
  schema: ZodType<Output>,
  value: unknown,
  { code = 'invalid_request', path = [] }: ParseOptions = {},
): Output {
  const result = schema.safeParse(value)
  if (result.success) return result.data
  // Parsed again because the options that explain a failure would slow every success.
  const { issues } = schema.safeParse(value, { error: explain }).error ?? result.error
  // A misspelt field also leaves another missing, and the spelling is the cause.
  const issue = issues.find((each) => each.code === 'unrecognized_keys') ?? issues[0]
  const fault = locate(issue as core.$ZodIssue)
  throw fieldError(code, fieldPath([...path, ...fault.path]), fault.message)
}

export function fieldError(code: ErrorCode, field: string, cause: string): MedjudgeError {
  return field
    ? new MedjudgeError(code, `${field}: ${cause}`, { field })
    : new MedjudgeError(code, cause)
}

/** Names the setting, so that whoever meets a limit knows what to raise. */
export function pastLimit(field: string, cause: string, setting: string): MedjudgeError {
  return fieldError('limit_exceeded', field, `${cause} (the setting ${setting})`)
}

/** `['images', 2]` reads `images[2]`. */
export function fieldPath(path: readonly PropertyKey[]): string {
  return path
    .map((key) => (typeof key === 'number' ? `[${key}]` : `.${shortName(String(key))}`))
    .join('')
    .replace(/^\./, '')
}

/** A name that came from a caller, kept short enough for a message. */
export function shortName(name: string): string {
  return name.length > MAX_NAME_LENGTH ? `${name.slice(0, MAX_NAME_LENGTH)}...` : name
}

function explain(issue: core.$ZodRawIssue): string | undefined {
  if (issue.code === 'invalid_type') {
    if (issue.input === undefined) return 'is required'
    return `expected ${issue.expected}, received ${typeName(issue.input)}`
  }
  if (issue.code === 'unrecognized_keys') {
    const known = Object.keys((issue.inst as core.$ZodObject)._zod.def.shape ?? {})
    return known.length > 0 ? `unknown field; the fields are ${known.join(', ')}` : 'unknown field'
  }
  return issue.code === 'invalid_union' && issue.input === undefined ? 'is required' : undefined
}

function typeName(value: unknown): string {
  if (value === null) return 'null'
  if (typeof value === 'number' && !Number.isFinite(value)) return String(value)
  return Array.isArray(value) ? 'array' : typeof value
}

function locate(issue: core.$ZodIssue): { path: PropertyKey[]; message: string } {
  if (issue.code === 'unrecognized_keys') {
    return { path: [...issue.path, issue.keys[0] ?? ''], message: issue.message }
  }
  if (issue.code === 'invalid_union') {
    // When only one branch has the value's type, that branch's complaint is the useful one.
    const fitting = issue.errors
      .map(([first]) => first as core.$ZodIssue)
      .filter((first) => first.code !== 'invalid_type' || first.path.length > 0)
    const [only] = fitting
    if (only && fitting.length === 1) {
      const inner = locate(only)
      return { path: [...issue.path, ...inner.path], message: inner.message }
    }
  }
  return issue
}
