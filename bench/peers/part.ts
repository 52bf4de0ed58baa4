import type { Figures } from './figures.js'
import type { Rows } from './rows.js'
import type { Installed } from './setup.js'
import type { CrossEncoder } from './tensors.js'

export const CLIENTS = 64

export interface Bench {
  data: string
  rounds: number
  cpus: number
  /** A workload's size, after `--scale`. */
  sized(count: number): number
  installed: Installed
  model: CrossEncoder
  rows: Rows
  infinityBatches: number[]
  litserveWorkers: number
  figures: Figures
}

/** Starts its servers, runs every round, and stops them. */
export type Part = (bench: Bench) => Promise<void>
