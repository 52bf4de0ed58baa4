import { basename, dirname, join } from 'node:path'
import { MedjudgeError } from '../core/errors.js'
import { fieldError } from '../core/parse.js'
import { ImageFiles } from './image-files.js'
import type { EvalOptions } from './options.js'
import type { Problems } from './problems.js'
import type { Report } from './report/report.js'
import { Columns, type Fields, type Mapping } from './tables/columns.js'
import { readTable } from './tables/read-table.js'
import { Row } from './tables/row.js'
import { meets } from './tables/row-filter.js'
import { groupByKey, type Keyed, Spool } from './tables/spool.js'

export interface RowContext {
  /** The file and line. */
  place: string
  /** Among the file's rows, from 1. */
  number: number
  /** Where its image paths may start. */
  folders: string[]
  /** Nothing will look at the images, so a missing one only goes unshown. */
  imagesOptional?: boolean
}

interface Layout<Value> {
  fields: Fields
  /** By default the user's. */
  mapping?: Mapping
  /** Throws a MedjudgeError for a bad row. */
  read(row: Row, context: RowContext): Value
}

/** What a kind reads its files through. */
export class Source {
  readonly images: ImageFiles
  readonly files: Report['files'] = []
  readonly notes: string[] = []
  private readonly checks: (() => void)[] = []
  private spools = 0

  constructor(
    readonly options: EvalOptions,
    readonly problems: Problems,
    private readonly scratch: string,
  ) {
    this.images = new ImageFiles(scratch)
  }

  /** The good rows of a file. The bad ones go to `problems`; with no good one, it throws. */
  async *rows<Value>(path: string, layout: Layout<Value>): AsyncGenerator<Value> {
    const { columns: mapping, by, resampleBy, images, answers } = this.options
    const columns = new Columns(layout.fields, layout.mapping ?? mapping)
    if (!layout.mapping) checkMapping(mapping, layout.fields)
    const where = layout.mapping ? [] : this.options.where
    const filtered = where.map(({ column }) => column)
    const folders = [...(images ? [images] : []), dirname(path)]
    let number = 0
    let good = 0
    let leftOut = 0
    let firstFault: string | undefined
    try {
      for await (const raw of readTable(path, columns.known)) {
        number += 1
        const place = `${basename(path)}, ${raw.place}`
        const context = { place, number, folders }
        const row = 'fault' in raw ? raw : new Row(raw, columns)
        if (row instanceof Row && !where.every((filter) => meets(row, filter))) {
          leftOut += 1
          continue
        }
        const read = row instanceof Row ? attempt(() => layout.read(row, context)) : row
        if ('fault' in read) {
          firstFault ??= `${raw.place}: ${read.fault}`
          this.problems.badRow(place, read.fault)
        } else {
          good += 1
          yield read.value
        }
      }
      if (number === 0) throw fieldError('invalid_request', path, 'holds no rows')
      if (leftOut === number) {
        columns.require(filtered, path)
        throw fieldError('invalid_request', '--where', `no row of ${path} meets it`)
      }
      if (good === 0) {
        const cause = `no row can be read; ${firstFault}. ${columns.listing()}`
        throw fieldError('invalid_request', path, cause)
      }
    } finally {
      // With files of answers, a mapped response is looked for in those.
      const own = Object.entries(mapping).filter(
        ([field]) => field !== 'response' || answers.length === 0,
      )
      // Here, because a limit may end the reading early.
      this.files.push({ path, rows: number, ...columns.describe() })
      if (leftOut > 0) this.notes.push(`Rows of ${basename(path)} left out by --where: ${leftOut}.`)
      const named = [...own.map(([, column]) => column), ...by, ...filtered]
      if (resampleBy) named.push(resampleBy)
      if (!layout.mapping) this.checks.push(() => columns.require(named, path))
    }
  }

  /** Once reading has ended: every column that the user named must have been seen. */
  checkColumns(): void {
    for (const check of this.checks) check()
  }

  spool<Value>(): Spool<Value> {
    return new Spool(join(this.scratch, `spool-${this.spools++}`))
  }

  grouped<Value>(entries: AsyncIterable<Keyed<Value>>) {
    return groupByKey(entries, join(this.scratch, 'groups'))
  }
}

function attempt<Value>(read: () => Value): { value: Value } | { fault: string } {
  try {
    return { value: read() }
  } catch (error) {
    if (error instanceof MedjudgeError) return { fault: error.message }
    throw error
  }
}

function checkMapping(mapping: Mapping, fields: Fields): void {
  const unknown = Object.keys(mapping).find(
    (name) => !Object.hasOwn(fields, name.split('.')[0] ?? ''),
  )
  if (unknown === undefined) return
  const cause = `${unknown} is no field of this kind; the fields are ${Object.keys(fields).join(', ')}`
  throw fieldError('invalid_request', '--column', cause)
}
