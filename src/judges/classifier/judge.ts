import type { Case } from '../../core/case.js'
import { hashValue } from '../../core/hash.js'
import { fieldError } from '../../core/parse.js'
import type { Score } from '../../core/score.js'
import type { Warning } from '../../core/warnings.js'
import {
  CLASSIFIER_WORKER,
  type Classified,
  type ClassifierContract,
  type InputFormat,
} from '../../inference/classifier/contract.js'
import { describe } from '../../inference/classifier/description.js'
import { holds } from '../../inference/classifier/format.js'
import { startOnDevice } from '../../inference/device.js'
import { ModelFiles } from '../../inference/model-files.js'
import { poolMetrics } from '../../inference/pool-metrics.js'
import { forfeitScore } from '../forfeit.js'
import { briefOf } from '../generative/brief.js'
import type { Judge } from '../judge.js'
import type { JudgeEnvironment } from '../kind.js'
import { checkReferenceCount, cutWarnings, UNREAD } from '../model-reading.js'
import { type Plan, planOf, type Refuse } from './plan.js'
import { type Scale, scoreOf } from './score.js'
import type { ClassifierSettings } from './settings.js'

/** Raise it with any change to how text is fitted or logits are read that can move a score. */
const REVISION = 1

/** A Hugging Face sequence classifier as a judge. */
export async function classifierJudge(
  settings: ClassifierSettings,
  environment: JudgeEnvironment,
): Promise<Judge> {
  const { plan, pool, contents } = await load(settings, environment)
  const { provider, workers, threads } = pool.settings
  const { scale, input, maxTokens } = plan
  const aspects = scale.heads.map(({ aspect }) => aspect)
  const readsAll = settings.reads === 'visible'

  return {
    aspects,
    deterministic: true,
    responseOnly: !holds(plan.format, 'question') && !holds(plan.format, 'reference'),
    fingerprint: hashValue([REVISION, contents, plan, readsAll, provider]),
    details: { provider, workers, threads, input, max_tokens: maxTokens },

    open(judgedCase, { signal }) {
      const { question, references, warnings } = shownOf(judgedCase, plan.format)
      return async ({ answer, visible, forfeit }) => {
        if (forfeit) return forfeitScore(aspects, forfeit)
        const judged = readsAll ? visible : answer
        const responses = aspects.includes('safety') ? [...new Set([judged, visible])] : [judged]
        const size = references.length * (question.length + visible.length)
        const job = { kind: 'read', question, references, responses } as const
        const score = bestScore(await pool.run(job, { signal, size }), scale)
        return { ...score, warnings: [...score.warnings, ...warnings], judged }
      }
    },

    // Bradley-Terry, which is what reward models are trained on: a sigmoid of the logits' gap.
    preference: (first, second) =>
      1 / (1 + ((second * (1 - first)) / (first * (1 - second))) ** scale.spread),
    ready: () => pool.pids.length > 0,
    close: () => pool.close(),
  }
}

async function load(settings: ClassifierSettings, environment: JudgeEnvironment) {
  const { name, configDir, inference, registry } = environment
  const logger = environment.logger.child({ judge: name })
  const refuse: Refuse = (key, cause) =>
    fieldError('invalid_config', `judges.${name}.${key}`, cause)
  const blame =
    (key: string, subject = '') =>
    (error: Error) => {
      throw refuse(key, subject + error.message)
    }
  const { model: given, revision, file } = settings
  const files = await ModelFiles.open(given, { configDir, revision, logger }).catch(blame('model'))
  if (file && !files.has(file)) throw refuse('file', `${given} has no ${file}`)
  const unusable = blame('model', `${given} cannot be used: `)
  const model = await describe(files, file).catch(unusable)
  const plan: Plan = await planOf(settings, model, refuse)
  const { graph, tokenizer, specialTokens, hasTokenTypes, padId, labels } = model
  const pool = await startOnDevice<ClassifierContract>({
    ...inference,
    entry: CLASSIFIER_WORKER,
    model: {
      ...{ graph, tokenizer, specialTokens, hasTokenTypes, padId, labelCount: labels.length },
      ...{ stamps: files.stamps, format: plan.format, maxTokens: plan.maxTokens },
    },
    logger,
    metrics: poolMetrics(registry, name),
  }).catch(unusable)
  return { plan, pool, contents: files.fingerprint }
}

/** A template with a place for the reference needs one; a question is needed only without. */
function shownOf(judgedCase: Case, format: InputFormat) {
  const reads = { question: holds(format, 'question'), reference: holds(format, 'reference') }
  const brief = briefOf(judgedCase, { ...reads, images: false, rubric: false })
  const references = [...new Set(brief.references)]
  checkReferenceCount(references)
  if (reads.reference && references.length === 0) {
    throw fieldError('invalid_request', 'reference', 'is required by this judge')
  }
  return { ...brief, references: reads.reference ? references : [''] }
}

/** Any reference of a list is acceptable, so the one that the response fits best counts. */
function bestScore(classified: Classified, scale: Scale): Score {
  const aspects = scale.heads.map(({ aspect }) => aspect)
  if ('unread' in classified) return forfeitScore(aspects, UNREAD[classified.unread])
  const best = classified.logits
    .map(([windows = [], visible]) => ({
      ...scoreOf(scale, windows, visible),
      parts: windows.length,
    }))
    .reduce((leader, next) => (next.reward > leader.reward ? next : leader))
  const { parts, ...numbers } = best
  const message = `the response is too long for the model, which read it in ${parts} windows`
  const inParts: Warning[] = parts > 1 ? [{ code: 'read_in_parts', message }] : []
  const cuts = cutWarnings(classified.cuts)
  return { ...numbers, truncated: cuts.length > 0, warnings: [...cuts, ...inParts] }
}
