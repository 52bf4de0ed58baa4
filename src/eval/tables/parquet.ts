import { asyncBufferFromFile, parquetMetadataAsync, parquetReadObjects } from 'hyparquet'
import { compressors } from 'hyparquet-compressors'
import { isRecord } from '../../core/json.js'
import { fieldError } from '../../core/parse.js'
import type { RawRow } from './raw-row.js'

/** Holds one row group at a time, the least that the format allows. */
export async function* readParquet(path: string): AsyncGenerator<RawRow> {
  try {
    const file = await asyncBufferFromFile(path)
    const metadata = await parquetMetadataAsync(file)
    let rowStart = 0
    for (const group of metadata.row_groups) {
      const rowEnd = rowStart + Number(group.num_rows)
      // Without `utf8: false`, image bytes would be decoded as text.
      const options = { file, metadata, compressors, rowStart, rowEnd, utf8: false }
      for (const [index, row] of (await parquetReadObjects(options)).entries()) {
        yield { place: `row ${rowStart + index + 1}`, cells: asJson(row) as typeof row }
      }
      rowStart = rowEnd
    }
  } catch (error) {
    throw fieldError('malformed_request', path, `not readable Parquet: ${(error as Error).message}`)
  }
}

/** What the same row would be in JSON Lines, but for bytes. */
function asJson(value: unknown): unknown {
  if (typeof value === 'bigint') {
    return Number.isSafeInteger(Number(value)) ? Number(value) : String(value)
  }
  if (value === undefined || Number.isNaN(value)) return null
  if (value instanceof Uint8Array) return value
  if (value instanceof Date) return value.toISOString().replace('T00:00:00.000Z', '')
  if (Array.isArray(value)) return value.map(asJson)
  if (!isRecord(value)) return value
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, asJson(each)]))
}
