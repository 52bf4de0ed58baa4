import { MedjudgeError } from '../core/errors.js'
import type { Provider } from './bundle.js'
import { Pool, type PoolSettings } from './pool.js'
import type { Contract } from './protocol.js'

/** Each worker holds its own CUDA context, and two already keep a GPU fed while one decodes. */
const CUDA_WORKERS = 2

export interface DeviceSettings<Model extends Contract>
  extends Omit<PoolSettings<Model>, 'provider'> {
  device: Provider | 'auto'
  /** The operator did not choose the number of workers. */
  automatic: boolean
}

/** Starts workers on the device asked for. Only `auto` falls back, and it says so. */
export async function startOnDevice<Model extends Contract>(
  settings: DeviceSettings<Model>,
): Promise<Pool<Model>> {
  const { device, automatic, workers, logger } = settings
  const start = async (provider: Provider, count: number): Promise<Pool<Model>> => {
    const pool = await Pool.start<Model>({ ...settings, provider, workers: count })
    logger.info({ provider, workers: count, threads: settings.threads }, 'the model is warm')
    return pool
  }
  if (device !== 'cpu') {
    try {
      return await start('cuda', automatic ? Math.min(workers, CUDA_WORKERS) : workers)
    } catch (cause) {
      const reason = (cause as Error).message
      if (device === 'cuda') {
        const message = `device: CUDA is not usable (docs/baseline.md says how to add it): ${reason}`
        throw new MedjudgeError('invalid_config', message, { field: 'device', cause })
      }
      logger.info({ reason }, 'CUDA is not usable, so the model runs on the CPU')
    }
  }
  return start('cpu', workers)
}
