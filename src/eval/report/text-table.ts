export function titled(title: string, rows: string[][]): string[] {
  return rows.length > 0 ? [printable(title), ...align(rows)] : []
}

export function align(given: string[][]): string[] {
  const rows = given.map((row) => row.map(printable))
  const widthOf = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0))
  return rows.map((row) =>
    `  ${row.map((text, at) => text.padEnd(widthOf(at))).join('  ')}`.trimEnd(),
  )
}

/** Names come from the user's files, and must not steer the terminal. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Cf}]/gu, ' ')
}
