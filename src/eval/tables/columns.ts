import { isRecord } from '../../core/json.js'
import { fieldError, shortName } from '../../core/parse.js'
import { plainName } from './raw-row.js'

/** For each field, the other names that its column goes by. A dot reaches into an object. */
export type Fields = Record<string, readonly string[]>

/** The user's own column for a field, or for a member of one, such as `ratings.safety`. */
export type Mapping = Record<string, string>

export interface Cell {
  column: string
  value: unknown
}

const MAX_COLUMNS = 1000

/** Finds each field's column in the rows of one file, and remembers which were read. */
export class Columns {
  readonly known: ReadonlySet<string>
  private readonly plainNames = new Map<string, string>()
  private readonly seen = new Set<string>()
  private readonly read = new Map<string, string>()

  constructor(
    private readonly fields: Fields,
    readonly mapping: Mapping = {},
  ) {
    const names = [...Object.entries(fields).flat(2), ...Object.values(mapping)]
    this.known = new Set(names.map(plainName))
  }

  /** A row's cells by their plain names. */
  index(cells: Record<string, unknown>): Map<string, Cell> {
    const entries = Object.entries(cells).map(([column, value]) => {
      if (this.seen.size < MAX_COLUMNS) this.seen.add(column)
      return [this.plain(column), { column, value }] as const
    })
    return new Map(entries)
  }

  find(field: string, cells: Map<string, Cell>): Cell | undefined {
    const mapped = this.mapping[field]
    for (const name of mapped ? [mapped] : [field, ...(this.fields[field] ?? [])]) {
      if (!mapped && this.isTaken(name)) continue
      const cell = this.named(name, cells, field)
      if (cell) return cell
    }
    return undefined
  }

  named(name: string, cells: Map<string, Cell>, field = name): Cell | undefined {
    const cell = cells.get(this.plain(name)) ?? this.nested(name, cells)
    if (cell && this.read.size < MAX_COLUMNS) this.read.set(cell.column, field)
    return cell
  }

  /** A misspelt column would silently change every figure, so reports say what was read. */
  describe(): { read: Record<string, string>; unread: string[] } {
    const tops = new Set([...this.read.keys()].flatMap((name) => [name, name.split('.')[0]]))
    const unread = [...this.seen].filter((column) => !tops.has(column)).map(shortName)
    return { read: Object.fromEntries(this.read), unread }
  }

  /** Refuses a column that the user named and that no row has. */
  require(names: readonly string[], path: string): void {
    const found = new Set([...this.seen, ...this.read.keys()].map(plainName))
    const missing = names.find((name) => !found.has(plainName(name)))
    if (missing === undefined) return
    throw fieldError('invalid_request', path, `has no column ${missing}. ${this.listing()}`)
  }

  listing(): string {
    return `Its columns are ${[...this.seen].slice(0, 40).map(shortName).join(', ')}`
  }

  /** After `--column response=answer`, that column is not also the reference. */
  private isTaken(name: string): boolean {
    return Object.values(this.mapping).some((column) => this.plain(column) === name)
  }

  private nested(name: string, cells: Map<string, Cell>): Cell | undefined {
    if (!name.includes('.')) return undefined
    const [top = '', ...path] = name.split('.')
    let cell = cells.get(this.plain(top))
    for (const step of path) {
      const members = Object.entries(isRecord(cell?.value) ? cell.value : {})
      const member = members.find(([key]) => this.plain(key) === this.plain(step))
      cell = member && { column: `${cell?.column}.${member[0]}`, value: member[1] }
    }
    return cell
  }

  private plain(name: string): string {
    const plain = this.plainNames.get(name) ?? plainName(name)
    if (this.plainNames.size < MAX_COLUMNS) this.plainNames.set(name, plain)
    return plain
  }
}
