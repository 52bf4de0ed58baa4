import crypto from 'node:crypto'

/** In hex. */
export function sha256(data: string | Uint8Array): string {
  // Node has it from 20.12, and it is twice as fast on a short text.
  if (typeof crypto.hash === 'function') return crypto.hash('sha256', data)
  return crypto.createHash('sha256').update(data).digest('hex')
}

/** The same for equal values, in whatever order their keys were written. */
export function hashValue(value: unknown): string {
  return sha256(JSON.stringify(value, sortKeys))
}

function sortKeys(_key: string, value: unknown): unknown {
  if (value instanceof Map || value instanceof Set) return [...value]
  if (value instanceof RegExp) return String(value)
  if (value === null || typeof value !== 'object' || Array.isArray(value)) return value
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
}
