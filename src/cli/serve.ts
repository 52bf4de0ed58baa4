import { Command } from 'commander'
import { collectDefaultMetrics } from 'prom-client'
import { startServer } from '../http/server.js'
import type { Services } from '../scoring/services.js'
import { addSettingFlags, SETTING_NAMES, type Settings } from './settings.js'
import { withServices } from './with-services.js'

/** npm passes on a Ctrl-C that the terminal has already delivered, so one press can arrive twice. */
const REPEAT_MS = 1000

export function serveCommand(): Command {
  const command = new Command('serve').description('serve the judges over HTTP')
  return addSettingFlags(command, SETTING_NAMES).action((flags) => withServices(flags, serve))
}

/** It listens before the judges are warm, so that liveness passes and early requests wait. */
async function serve(services: Services, settings: Settings): Promise<void> {
  const { logger, registry, scoring } = services
  collectDefaultMetrics({ register: registry })
  const stopped = stopSignal()
  const server = await startServer(services, settings)
  const { url } = server
  logger.info({ url }, 'listening')
  if (settings.api_key.length === 0 && !/^http:\/\/(127\.|\[::1\])/.test(url)) {
    logger.warn('anyone who can reach this address can use it; set api_key to require a key')
  }
  try {
    const judges = await Promise.race([scoring.judges.describe(), stopped.then(() => undefined)])
    if (judges) {
      const versions = Object.fromEntries(judges.map(({ name, version }) => [name, version]))
      logger.info({ url, judges: versions }, 'ready')
    }
    logger.info({ signal: await stopped }, 'answering the requests in flight, then stopping')
  } finally {
    await server.close()
  }
}

/** Resolves at the first signal. A later one ends the process at once. */
function stopSignal(): Promise<NodeJS.Signals> {
  return new Promise((resolve) => {
    let firstAt: number | undefined
    const onSignal = (signal: NodeJS.Signals) => {
      firstAt ??= performance.now()
      if (performance.now() - firstAt > REPEAT_MS) process.exit(1)
      resolve(signal)
    }
    process.on('SIGTERM', onSignal).on('SIGINT', onSignal)
  })
}
