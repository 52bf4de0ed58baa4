/**
 * In plain text, these private-use characters enclose whatever a response marked as its answer:
 * `\boxed{}`, a JSON field, `{A}`. They are removed from the input first, so none can be forged.
 */
export const BOX_OPEN = '\uE000'
export const BOX_CLOSE = '\uE001'
export const BOX_MARKS = /[\uE000\uE001]/g

export function boxed(content: string): string {
  return `${BOX_OPEN}${content}${BOX_CLOSE}`
}
