/** A row as its file holds it, or why it could not be read. `place` reads "line 7" or "row 7". */
export type RawRow = FilledRow | { place: string; fault: string }

export interface FilledRow {
  place: string
  cells: Record<string, unknown>
  /** Only for CSV, whose every cell is text. */
  delimiter?: string
}

/** "Ground Truth", "ground-truth" and "ground_truth" are one column. */
export function plainName(name: string): string {
  return name
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '_')
    .replace(/^_|_$/g, '')
}
