// What passes between the service and a worker process, whatever model it hosts.
import type { ErrorBody } from '../core/errors.js'
import type { Provider } from './bundle.js'

/** The types that a pool and its workers' entry module agree on. All must survive cloning. */
export interface Contract {
  settings: unknown
  job: { kind: string }
  /** By the job's `kind`. */
  results: Record<string, unknown>
}

export type ResultOf<
  Model extends Contract,
  Job extends Model['job'],
> = Model['results'][Job['kind']]

export interface Placement {
  provider: Provider
  threads: number
  /** In the one worker of a pool that may use the cores of the others, while they are idle. */
  loneThreads?: number | undefined
}

/** A placement, as its worker sees it. */
export interface Station extends Placement {
  othersAreIdle?(): boolean
}

export type Stage = 'image' | 'tokenize' | 'inference'

/** In milliseconds. */
export type StageTimes = Partial<Record<Stage, number>>

/** `queue` is the rest of a job's life: its wait for a worker, and for its turns inside one. */
export type JobTimes = StageTimes & { queue: number }

export type ToWorker =
  | { id: number; start: unknown; placement: Placement }
  | { id: number; job: Contract['job']; lane: string }
  | { cancel: number }
  | { othersAreIdle: boolean }

export type Outcome = { times: StageTimes } & ({ result: unknown } | { error: ErrorBody })

/** `progress` says that a step of some job has ended, so the worker is not stuck. */
export type FromWorker = ({ id: number } & Outcome) | { progress: true }
