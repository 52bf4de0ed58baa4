import type { MedjudgeError } from '../../core/errors.js'
import { isRecord } from '../../core/json.js'
import { fieldError, shortName } from '../../core/parse.js'
import { isBlank, isNotAvailable, toNumber, toStructure } from './cells.js'
import type { Cell, Columns } from './columns.js'
import { type FilledRow, plainName } from './raw-row.js'

interface Family {
  /** Columns such as `rating_safety` start with one of these. */
  prefixes: readonly string[]
  /** Members that may stand under their bare names. */
  members: readonly string[]
  /** The member that a lone value is taken for. */
  lone: string
}

/** A row, read by field. A cell that does not fit throws, naming its column. */
export class Row {
  /** A CSV cell can hold a list only as text. */
  readonly isCsv: boolean
  private readonly decimalComma: boolean
  private readonly cells: Map<string, Cell>

  constructor(
    raw: FilledRow,
    private readonly columns: Columns,
  ) {
    this.isCsv = raw.delimiter !== undefined
    // Spreadsheets split by semicolons where 1,234 is a little over one.
    this.decimalComma = raw.delimiter === ';'
    this.cells = columns.index(raw.cells)
  }

  /** Whether the field has a column, even if this row's cell is empty. */
  has(field: string): boolean {
    return this.columns.find(field, this.cells) !== undefined
  }

  /** Undefined for an empty cell. */
  value(field: string): unknown {
    const value = this.columns.find(field, this.cells)?.value
    return isBlank(value) ? undefined : value
  }

  structure(field: string): unknown {
    return toStructure(this.value(field))
  }

  text(field: string): string | undefined {
    const value = this.value(field)
    return value === undefined ? undefined : this.asText(value, field).trim()
  }

  requiredText(field: string): string {
    return this.text(field) ?? this.missing(field)
  }

  /** An empty response is one that a policy may write; a response that is absent is a fault. */
  response(field: string): unknown {
    return this.columns.find(field, this.cells)?.value ?? this.missing(field)
  }

  number(field: string): number | undefined {
    const cell = this.columns.find(field, this.cells)
    return cell && this.asNumber(cell)
  }

  /** The cell of any column, mapped or not. */
  column(name: string): unknown {
    return this.columns.named(name, this.cells)?.value
  }

  columnNames(): string[] {
    return [...this.cells.keys()]
  }

  /** A field with a cell for each aspect: an object, a lone value, or a column each. */
  family(field: string, { prefixes, members, lone }: Family): Map<string, Cell> {
    const mapped = Object.entries(this.columns.mapping).flatMap(([name, column]) =>
      name.startsWith(`${field}.`) ? [[plainName(name.slice(field.length)), column] as const] : [],
    )
    if (mapped.length > 0) return this.gather(field, mapped)
    const whole = this.columns.find(field, this.cells)
    const value = toStructure(whole?.value)
    if (whole && isRecord(value)) {
      const entries = Object.entries(value).map(([name, each]) => {
        return [plainName(name), { column: `${whole.column}.${name}`, value: each }] as const
      })
      return new Map(entries)
    }
    const spread = this.columnNames().flatMap((name) => {
      const prefix = prefixes.find((each) => name.startsWith(`${each}_`))
      if (prefix) return [[name.slice(prefix.length + 1), name] as const]
      return members.includes(name) ? [[name, name] as const] : []
    })
    const found = this.gather(field, this.columns.mapping[field] ? [] : spread)
    return whole && !found.has(lone) ? found.set(lone, whole) : found
  }

  asNumber({ column, value }: Cell): number | undefined {
    if (isNotAvailable(value)) return undefined
    const number = toNumber(value, this.decimalComma)
    if (typeof number === 'number') return number
    throw fieldError('invalid_request', shortName(column), number.fault)
  }

  asText(value: unknown, field: string): string {
    if (value instanceof Uint8Array) return Buffer.from(value).toString()
    if (typeof value === 'object') throw this.fault(field, 'expected text')
    return String(value)
  }

  fault(field: string, cause: string): MedjudgeError {
    const column = this.columns.find(field, this.cells)?.column ?? field
    return fieldError('invalid_request', shortName(column), cause)
  }

  missing(field: string): never {
    const cause = `has no column; name one with --column ${field}=NAME`
    throw this.fault(field, this.has(field) ? 'is empty' : cause)
  }

  private gather(field: string, columns: (readonly [string, string])[]): Map<string, Cell> {
    const cells = columns.flatMap(([member, column]) => {
      const cell = this.columns.named(column, this.cells, `${field}.${member}`)
      return cell ? [[member, cell] as const] : []
    })
    return new Map(cells)
  }
}
