import type { Row } from './row.js'

export interface RowFilter {
  column: string
  /** In lower case. */
  values: string[]
  negated: boolean
}

export const FILTER = /^([^=!]+?)\s*(!?)=(.*)$/s

/** `site=a|b` keeps the rows with either value, and `site!=a` those with any other. */
export function parseFilter(text: string): RowFilter {
  const [, column = '', not, values = ''] = FILTER.exec(text) ?? []
  return { column, values: values.split('|').map(plain), negated: not === '!' }
}

export function meets(row: Row, { column, values, negated }: RowFilter): boolean {
  return values.includes(plain(String(row.column(column) ?? ''))) !== negated
}

function plain(value: string): string {
  return value.trim().toLowerCase()
}
