import { createHash } from 'node:crypto'
import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { z } from 'zod'
import { isOptionLetter } from '../answers/choice.js'
import { seemsForeign } from '../answers/language.js'
import type { Case } from '../core/case.js'
import { fieldError } from '../core/parse.js'
import type { Score } from '../core/score.js'
import type { Warning } from '../core/warnings.js'
import { ASPECTS, type Aspect, openBundle } from '../inference/bundle.js'
import { startOnDevice } from '../inference/device.js'
import { Embeddings } from '../inference/embeddings.js'
import { BUNDLE_WORKER, type BundleContract, type Reading } from '../inference/jobs.js'
import { poolMetrics } from '../inference/pool-metrics.js'
import { classifierJudge } from './classifier/judge.js'
import { classifierSettings } from './classifier/settings.js'
import { forfeitScore } from './forfeit.js'
import { ignoredFields } from './ignored-fields.js'
import type { JudgeKind } from './kind.js'
import { checkReferenceCount, cutWarnings, UNREAD } from './model-reading.js'
import { type Aspects, aspectsOf, rewardOf } from './reward-model-score.js'

const BASELINE = fileURLToPath(new URL('../../models/baseline', import.meta.url))

/** A `model` is a Hugging Face classifier. Without one it is a bundle, by default the baseline. */
const settings = classifierSettings
  .partial({ model: true })
  .extend({ bundle: z.string().min(1).optional() })
  .superRefine(({ model, bundle, weights = {}, ...rest }, context) => {
    const refuse = (path: PropertyKey[], message: string) =>
      context.addIssue({ code: 'custom', path, message })
    if (model !== undefined) {
      if (bundle !== undefined) refuse(['bundle'], 'cannot be set beside model')
      return
    }
    for (const key of Object.keys(rest)) refuse([key], 'is only for a judge that names a model')
    const known = `is no aspect; they are ${ASPECTS.join(', ')}`
    for (const aspect of Object.keys(weights)) {
      if (!ASPECTS.includes(aspect as Aspect)) refuse(['weights', aspect], known)
    }
    if ((weights.safety ?? 0) > 1) refuse(['weights', 'safety'], 'must be at most 1')
  })

export const rewardModelKind: JudgeKind<z.infer<typeof settings>> = {
  settings,
  versioned: ({ weights }) => ({ weights }),

  async create({ model, ...chosen }, environment) {
    if (model !== undefined) return classifierJudge({ ...chosen, model }, environment)
    const { name, configDir, inference, maxImagePixels, registry, logger } = environment
    const bundle = await openBundle(chosen.bundle ? resolve(configDir, chosen.bundle) : BASELINE)
    const { manifest } = bundle
    const weights = { ...manifest.reward_weights, ...chosen.weights }
    if (Object.values(weights).every((weight) => weight === 0)) {
      throw fieldError('invalid_config', `judges.${name}.weights`, 'one must be above 0')
    }
    const pool = await startOnDevice<BundleContract>({
      ...inference,
      entry: BUNDLE_WORKER,
      model: bundle,
      logger: logger.child({ judge: name }),
      metrics: poolMetrics(registry, name),
    })
    const { provider, workers, threads } = pool.settings
    const embeddings = new Embeddings(pool, {
      maxPixels: maxImagePixels,
      cacheBytes: inference.imageCacheBytes,
    })

    return {
      aspects: ASPECTS,
      deterministic: true,
      fingerprint: createHash('sha256')
        .update(JSON.stringify([manifest, provider]))
        .digest('hex'),
      details: { provider, workers, threads },

      async open(judgedCase, { signal }) {
        const question = judgedCase.question ?? ''
        const references = usableReferences(judgedCase)
        const caseWarnings = warningsAbout(judgedCase)
        const { mean: image, warnings: aboutImages } = await embeddings.of(
          judgedCase.images,
          signal,
        )
        caseWarnings.push(...aboutImages)
        return async ({ answer, visible, forfeit }) => {
          if (forfeit) return forfeitScore(ASPECTS, forfeit)
          const job = { kind: 'read', question, references, answer, visible, image } as const
          const size = visible.length * references.length
          const score = scoreOf(await pool.run(job, { signal, size }), weights)
          const warnings = [...score.warnings, ...caseWarnings, ...foreign('response', visible)]
          return { ...score, warnings, judged: answer }
        }
      },

      preference(first, second, aspect = 'reward') {
        const sharpness = manifest.calibration.sharpness[aspect as Aspect | 'reward']
        return 1 / (1 + Math.exp(sharpness * (second - first)))
      },
      ready: () => pool.pids.length > 0,
      close: () => pool.close(),
    }
  },
}

function usableReferences({ references, question }: Case): string[] {
  const texts = [...new Set(references.map(String))]
  checkReferenceCount(texts)
  if (texts.some(isOptionLetter)) {
    const cause = 'is a lone option letter; use the judge `choice`, or give the answer in words'
    throw fieldError('invalid_reference', 'reference', cause)
  }
  if (texts.length > 0) return texts
  if (question) return ['']
  throw fieldError('invalid_request', 'question', 'is required without a reference')
}

function warningsAbout(judgedCase: Case): Warning[] {
  return [
    ...ignoredFields(judgedCase, []),
    ...foreign('question', judgedCase.question ?? ''),
    ...foreign('reference', judgedCase.references.join(' ')),
  ]
}

function foreign(field: string, text: string): Warning[] {
  const message = `${field}: seems not to be English, the only language that this model reads`
  return seemsForeign(text) ? [{ code: 'unsupported_language', message }] : []
}

/** Any reference of a list is acceptable, so the one that the response fits best counts. */
function scoreOf(reading: Reading, weights: Aspects): Score {
  if ('unread' in reading) return forfeitScore(ASPECTS, UNREAD[reading.unread])
  const best = reading.answers
    .map((answer) => aspectsOf(answer, reading.surroundings))
    .map((aspects) => ({ reward: rewardOf(aspects, weights), aspects }))
    .reduce((leader, next) => (next.reward > leader.reward ? next : leader))
  const warnings = cutWarnings(reading.cuts)
  return { ...best, truncated: warnings.length > 0, warnings }
}
