import { statSync } from 'node:fs'
import { resolve } from 'node:path'
import { createLogger, type Logger } from '../core/logger.js'
import { createRegistry, type Registry } from '../core/metrics.js'
import { fieldError } from '../core/parse.js'
import type { JudgeKind } from '../judges/kind.js'
import type { CalculatorLibrary } from '../medcalc/library.js'
import { loadCalculators } from '../medcalc/load.js'
import { ScoringService } from './service.js'
import type { ScoringSettings } from './settings.js'

/** What routes and commands may use. */
export interface Services {
  settings: ScoringSettings
  scoring: ScoringService
  calculators: CalculatorLibrary
  registry: Registry
  logger: Logger
}

export interface ServicesOptions {
  /** Relative paths in judges' settings start here. By default, the working directory. */
  configDir?: string | undefined
  /** Beside the built-in kinds. */
  kinds?: Record<string, JudgeKind> | undefined
  logger?: Logger | undefined
}

/** Checks the settings but loads no judge. End with `scoring.judges.close()`. */
export async function createServices(
  given: ScoringSettings,
  options: ServicesOptions = {},
): Promise<Services> {
  const { configDir = process.cwd(), kinds, logger = createLogger(given.log_level) } = options
  const settings = { ...given, image_roots: given.image_roots.map(existingFolder) }
  const registry = createRegistry()
  const calculators = await loadCalculators(settings.calculators)
  const shared = { settings, calculators, registry, logger }
  return { ...shared, scoring: new ScoringService({ ...shared, configDir, kinds }) }
}

function existingFolder(path: string, index: number): string {
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) return resolve(path)
  throw fieldError('invalid_config', `image_roots[${index}]`, `${path} is not a folder`)
}
