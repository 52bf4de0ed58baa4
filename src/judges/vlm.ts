import { fieldError } from '../core/parse.js'
import { Pictures } from '../images/pictures.js'
import { startOnDevice } from '../inference/device.js'
import { ImageCache } from '../inference/image-cache.js'
import { ModelFiles } from '../inference/model-files.js'
import { poolMetrics } from '../inference/pool-metrics.js'
import { readFacts, readShape, UnmetWish } from '../inference/vlm/facts.js'
import type { VlmContract } from '../inference/vlm/jobs.js'
import { generativeJudge } from './generative/judge.js'
import type { InferenceSettings, JudgeEnvironment, JudgeKind } from './kind.js'
import { LocalModel } from './vlm/local-model.js'
import { type VlmSettings, vlmSettings } from './vlm/settings.js'

/** Raise it with any change to how a verdict is asked for or read. */
const REVISION = 1
const THUMBNAIL_SIDE = 16
const THREADS_PER_WORKER = 8
/** One image through a tower can take a core longer than `worker_stall_seconds` by itself. */
const STALL_FACTOR = 10

export const vlmKind: JudgeKind<VlmSettings> = {
  settings: vlmSettings,
  // The files' contents count, and not where they came from.
  versioned: ({ model: _model, revision: _revision, ...settings }) => settings,

  async create(settings, environment) {
    const { name, inference, maxImagePixels: maxPixels, registry, logger } = environment
    const { facts, fingerprint } = await withFiles(settings, environment, async (files) => ({
      facts: await readFacts(files, settings),
      fingerprint: files.fingerprint,
    }))
    const metrics = poolMetrics(registry, name)
    const pool = await startOnDevice<VlmContract>({
      ...inference,
      ...fewerWorkers(inference),
      stallSeconds: STALL_FACTOR * inference.stallSeconds,
      entry: new URL('../inference/vlm/worker-main.js', import.meta.url),
      model: facts,
      // A job's attention cache can take hundreds of megabytes.
      capacity: 1,
      logger: logger.child({ judge: name }),
      metrics,
    })
    const images = new ImageCache(async (bytes, turn) => {
      const features = await pool.run({ kind: 'embed', bytes, maxPixels }, turn)
      metrics.countImage()
      return { features }
    }, inference.imageCacheBytes)
    const thumbnails = new Pictures({ maxSide: THUMBNAIL_SIDE, maxPixels })
    const judge = generativeJudge(new LocalModel(pool, images, thumbnails), settings)
    const { provider, workers, threads } = pool.settings
    const sizes = { image_side: facts.image.side, context_tokens: facts.window }
    return {
      ...judge,
      fingerprint: `vlm/${REVISION} ${provider} ${fingerprint} ${judge.fingerprint}`,
      deterministic: true,
      explainsOnRequest: true,
      details: { provider, workers, threads, ...sizes },
      ready: () => pool.pids.length > 0,
      async close() {
        thumbnails.close()
        await pool.close()
      },
    }
  },
}

/** Needs no ONNX files, so a model can be tuned before it is ever exported. */
export function imageSideOf(settings: VlmSettings, environment: JudgeEnvironment): Promise<number> {
  return withFiles(settings, environment, async (files) => {
    return (await readShape(files, settings)).image.side
  })
}

async function withFiles<Result>(
  { model, revision }: VlmSettings,
  { name, configDir, logger }: JudgeEnvironment,
  read: (files: ModelFiles) => Promise<Result>,
): Promise<Result> {
  try {
    return await read(await ModelFiles.open(model, { configDir, revision, logger }))
  } catch (error) {
    const setting = error instanceof UnmetWish ? error.setting : 'model'
    throw fieldError('invalid_config', `judges.${name}.${setting}`, (error as Error).message)
  }
}

/** Each worker holds gigabytes of weights, and its large products share out well among threads. */
function fewerWorkers({ automatic, workers, threads }: InferenceSettings) {
  if (!automatic) return {}
  const count = Math.ceil((workers * threads) / THREADS_PER_WORKER)
  return { workers: count, threads: Math.floor((workers * threads) / count) }
}
