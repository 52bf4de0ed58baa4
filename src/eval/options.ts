import type { ChatEndpoint } from './calls/chat.js'
import type { Mapping } from './tables/columns.js'
import type { RowFilter } from './tables/row-filter.js'

export interface AuditOptions {
  /** The most cases to probe. */
  cases: number
  probes: string[]
  /** The share of the cases that get the probe of 3,000 words. */
  longShare: number
  builtIn: 'auto' | 'always' | 'never'
}

export interface EvalOptions {
  kind: string
  path: string
  out: string
  /** Empty for the kind's own default. */
  judges: string[]
  conditions: string[]
  columns: Mapping
  /** Only rows that meet them all are read. */
  where: RowFilter[]
  /** Columns to break the headline down by. */
  by: string[]
  resampleBy?: string | undefined
  /** The label that the headline is measured against. */
  target?: string | undefined
  /** The folder that image paths start from. By default, the file's own. */
  images?: string | undefined
  /** Files of a model's answers. */
  answers: string[]
  /** Models to ask for answers. */
  models: ChatEndpoint[]
  /** The model that sorts wrong answers into kinds. */
  sorter?: ChatEndpoint | undefined
  audit?: AuditOptions | undefined
  showReference: boolean
  predictions: boolean
  flatMargin: number
  misses: number
  limit?: number | undefined
  /** How many cases to draw at random. */
  sample?: number | undefined
  concurrency: number
  seed: number
  /** Forget the calls of earlier runs into `out`. */
  fresh: boolean
}
