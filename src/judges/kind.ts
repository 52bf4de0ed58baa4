import type { ZodType } from 'zod'
import type { Logger } from '../core/logger.js'
import type { Registry } from '../core/metrics.js'
import type { CalculatorLibrary } from '../medcalc/library.js'
import type { Judge } from './judge.js'

export const DEVICES = ['auto', 'cpu', 'cuda'] as const

export interface InferenceSettings {
  device: (typeof DEVICES)[number]
  workers: number
  /** For each worker. */
  threads: number
  /** For one worker's runs while all the others are idle. No more than `threads` means none. */
  loneThreads: number
  /** The operator chose neither number, so both follow the usable CPUs. */
  automatic: boolean
  /** How long a worker may make no progress before it is replaced. */
  stallSeconds: number
  /** For each model's encoded images. */
  imageCacheBytes: number
}

/** What the service hands to a judge that it creates. */
export interface JudgeEnvironment {
  /** The name that requests select it by. */
  name: string
  /** One of the judges that `members` named, ready and behind the cache. The service closes it. */
  member(name: string): Judge
  calculators: CalculatorLibrary
  inference: InferenceSettings
  maxImagePixels: number
  registry: Registry
  logger: Logger
  /** Relative paths in a judge's settings start here. */
  configDir: string
}

export interface JudgeKind<Settings = unknown> {
  /** A strict schema of a config entry, less `kind` and `threshold`, which every judge takes. */
  settings: ZodType<Settings>
  /** The judges that it is made of. They are created first. */
  members?(settings: Settings): string[]
  /** The part of its settings that changes scores, for `version`. By default, all of them. */
  versioned?(settings: Settings): unknown
  /** Resolves once the judge is warm. Bad settings throw `invalid_config`. */
  create(settings: Settings, environment: JudgeEnvironment): Judge | Promise<Judge>
}
