// Settles how a model is used, from its settings and, where they are silent, its own files.
import type { InputFormat } from '../../inference/classifier/contract.js'
import type { Description } from '../../inference/classifier/description.js'
import { chatFormat, textFormat } from '../../inference/classifier/format.js'
import type { Head, Scale } from './score.js'
import type { ClassifierSettings } from './settings.js'

/** Attention's memory grows with the square of the length, so a longer window must be asked for. */
const DEFAULT_MAX_TOKENS = 4096
const EXCHANGE = ['{question}', '{response}']
/** The response is the premise, and must entail the reference. */
const ENTAILMENT = ['{question} {response}', '{question} {reference}']
const TEXTS = { chat: [2, 3], pair: [2], text: [1] }

export type Refuse = (key: string, cause: string) => Error

export interface Plan {
  input: keyof typeof TEXTS
  format: InputFormat
  maxTokens: number
  scale: Scale
}

export async function planOf(
  settings: ClassifierSettings,
  model: Description,
  refuse: Refuse,
): Promise<Plan> {
  const { max_tokens: maxTokens = Math.min(model.tokenLimit, DEFAULT_MAX_TOKENS) } = settings
  if (maxTokens > model.tokenLimit) {
    throw refuse('max_tokens', `the model reads at most ${model.tokenLimit} tokens`)
  }
  const heads = headsOf(settings, model.labels, refuse)
  const { activation = model.independent ? 'sigmoid' : 'softmax' } = settings
  const scale = {
    labels: model.labels,
    heads,
    // A softmax over one output would be 1 for every response.
    competing: activation === 'softmax' && model.labels.length > 1,
    offset: settings.logit_offset ?? 0,
    spread: settings.logit_scale ?? 1,
    windows: settings.windows ?? 'strict',
  }
  return { ...(await inputOf(settings, model, refuse)), maxTokens, scale }
}

async function inputOf(
  settings: ClassifierSettings,
  { chat, labels }: Description,
  refuse: Refuse,
) {
  const usual = chat ? 'chat' : 'pair'
  const { input = settings.template?.length === 1 ? 'text' : usual } = settings
  const isEntailment = input === 'pair' && labelNamed(labels, 'entailment') >= 0
  const { template = input === 'text' ? ['{response}'] : isEntailment ? ENTAILMENT : EXCHANGE } =
    settings
  if (!TEXTS[input].includes(template.length)) {
    throw refuse(
      'template',
      `input: ${input} takes ${TEXTS[input].join(' or ')} of them, not ${template.length}`,
    )
  }
  if (input !== 'chat') return { input, format: textFormat(template) }
  if (!chat) throw refuse('input', 'the model has no chat template; write one as `template`')
  try {
    return { input, format: await chatFormat(template, chat) }
  } catch (error) {
    throw refuse('input', `the model's chat template fails: ${(error as Error).message}`)
  }
}

function headsOf(settings: ClassifierSettings, labels: string[], refuse: Refuse): Head[] {
  const known = `the model's labels are ${labels.join(', ')}`
  const aspects = settings.aspects ?? usualAspects(labels)
  if (!aspects)
    throw refuse('aspects', `must say which label is good, as in {overall: 1}; ${known}`)
  const { weights = {} } = settings
  const stray = Object.keys(weights).find((name) => !Object.hasOwn(aspects, name))
  if (stray) throw refuse(`weights.${stray}`, `the aspects are ${Object.keys(aspects).join(', ')}`)
  if ((weights.safety ?? 0) > 1) throw refuse('weights.safety', 'must be at most 1')

  const heads = Object.entries(aspects).map(([aspect, named]): Head => {
    const [label, against] = [named.label, named.against].map((given) => {
      if (given === undefined) return undefined
      const at = typeof given === 'number' ? given : labelNamed(labels, given)
      if (labels[at] === undefined)
        throw refuse(`aspects.${aspect}`, `${given} is no label; ${known}`)
      return at
    })
    if (label === against) throw refuse(`aspects.${aspect}`, 'label and against are the same')
    return {
      aspect,
      label,
      against,
      weight: Object.hasOwn(weights, aspect) ? (weights[aspect] ?? 1) : 1,
    }
  })
  if (heads.every(({ weight }) => weight === 0)) throw refuse('weights', 'one must be above 0')
  return heads
}

/** No guess for other labels: taking "toxic" for good would teach a policy the opposite. */
function usualAspects(labels: string[]): ClassifierSettings['aspects'] {
  if (labels.length === 1) return { overall: { label: 0 } }
  if (labelNamed(labels, 'entailment') < 0) return undefined
  const against = labelNamed(labels, 'contradiction') < 0 ? undefined : 'contradiction'
  return { accuracy: { label: 'entailment', against } }
}

function labelNamed(labels: string[], name: string): number {
  const exact = labels.indexOf(name)
  return exact >= 0
    ? exact
    : labels.findIndex((label) => label.toLowerCase() === name.toLowerCase())
}
