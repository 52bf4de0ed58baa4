import { Pictures } from '../images/pictures.js'
import { generativeJudge } from './generative/judge.js'
import type { JudgeKind } from './kind.js'
import { ChatModel, type Upstream } from './upstream/chat-model.js'
import { classifierJudge } from './upstream/classifier.js'
import { Endpoint } from './upstream/endpoint.js'
import { upstreamMetrics } from './upstream/metrics.js'
import { type UpstreamSettings, upstreamSettings, withoutConnection } from './upstream/settings.js'

/** Raise it with any change to how a verdict is asked for or read. */
const REVISION = 2

/** It is ready without its server: one that is down must not take the other judges out of service. */
export const upstreamKind: JudgeKind<UpstreamSettings> = {
  settings: upstreamSettings,
  versioned: withoutConnection,

  create(settings, { name, registry, logger, maxImagePixels }) {
    const { api, model, concurrency, max_image_side: maxSide } = settings
    const metrics = upstreamMetrics(registry, name)
    const upstream: Upstream = {
      settings,
      metrics,
      endpoint: new Endpoint(name, settings, metrics),
      pictures: new Pictures({ maxSide, maxPixels: maxImagePixels }, () => metrics.images.inc()),
      logger: logger.child({ judge: name }),
    }
    const judge =
      api === 'chat'
        ? generativeJudge(new ChatModel(upstream), settings)
        : classifierJudge(upstream)
    return {
      ...judge,
      fingerprint: `upstream/${REVISION} ${judge.fingerprint}`,
      deterministic: false,
      details: { api, model, concurrency },
      close: async () => upstream.pictures.close(),
    }
  },
}
