import type { Warning } from '../core/warnings.js'

export function framesIgnored(count: number, chosen: string): Warning[] {
  if (count <= 1) return []
  const message = `holds ${count} frames, and only ${chosen} was read`
  return [{ code: 'frames_ignored', message }]
}

/** A decoder's warnings are cached by content, so they get their field's name afterwards. */
export function aboutImage(field: string, warnings: readonly Warning[]): Warning[] {
  return warnings.map(({ code, message }) => ({ code, message: `${field}: ${message}` }))
}
