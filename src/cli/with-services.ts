import { createServices, type Services } from '../scoring/services.js'
import { loadSettings, type Settings } from './settings.js'

/** Runs a command's work with the services that its settings describe, and closes them after. */
export async function withServices<Result>(
  flags: Record<string, unknown>,
  work: (services: Services, settings: Settings) => Promise<Result>,
): Promise<Result> {
  const { settings, configDir, blame } = await loadSettings(flags)
  let services: Services | undefined
  try {
    services = await createServices(settings, { configDir })
    return await work(services, settings)
  } catch (error) {
    throw blame(error)
  } finally {
    await services?.scoring.judges.close()
  }
}
