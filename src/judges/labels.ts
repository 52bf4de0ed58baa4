import { z } from 'zod'
import { type Claims, type Label, meansNothingFound } from '../answers/labels.js'
import { fieldError } from '../core/parse.js'
import { exactScorer } from './exact-score.js'
import type { JudgeKind } from './kind.js'
import { labelKey, labelTask } from './labels-reference.js'

const ASPECTS = ['precision', 'recall', 'f1', 'exact'] as const

const spelling = z.string().trim().min(1).max(200)
const settings = z.strictObject({
  metric: z.enum(['f1', 'exact']).default('f1'),
  /** Every label there is: a list, or a map from each label to its synonyms. */
  vocabulary: z.union([z.array(spelling), z.record(spelling, z.array(spelling))]).optional(),
})
type Settings = z.infer<typeof settings>

export const labelsKind: JudgeKind<Settings> = {
  settings,
  create({ metric, vocabulary }, { name }) {
    const labels = vocabulary && vocabularyLabels(vocabulary, `judges.${name}.vocabulary`)
    return {
      aspects: ASPECTS,
      deterministic: true,
      fingerprint: 'labels/1',
      details: { metric },
      open(judgedCase) {
        const { wanted, read } = labelTask(judgedCase, labels)
        return exactScorer(judgedCase, {
          aspects: ASPECTS,
          uses: ['options'],
          read,
          grade(claims) {
            const aspects = overlap(claims, wanted)
            return { reward: aspects[metric], aspects, extracted: claims.affirmed }
          },
        })
      },
    }
  },
}

function overlap({ affirmed, uncertain }: Claims, wanted: ReadonlySet<string>) {
  const claimed = affirmed.length + uncertain.length
  if (claimed + wanted.size === 0) return { precision: 1, recall: 1, f1: 1, exact: 1 }
  const right = affirmed.filter((label) => wanted.has(label)).length
  return {
    precision: right / (claimed || 1),
    recall: right / (wanted.size || 1),
    f1: (2 * right) / (claimed + wanted.size),
    exact: right === claimed && right === wanted.size ? 1 : 0,
  }
}

function vocabularyLabels(vocabulary: NonNullable<Settings['vocabulary']>, field: string): Label[] {
  const labels = (
    Array.isArray(vocabulary)
      ? vocabulary.map((name) => ({ name, spellings: [name] }))
      : Object.entries(vocabulary).map(([name, others]) => ({ name, spellings: [name, ...others] }))
  ).filter(({ name }) => !meansNothingFound(name))
  if (labels.length === 0) throw fieldError('invalid_config', field, 'has no labels')

  const owners = new Map<string, string>()
  for (const { name, spellings } of labels) {
    for (const each of spellings) {
      const key = labelKey(each)
      if (key === '') throw fieldError('invalid_config', field, `"${each}" has no words`)
      const owner = owners.get(key) ?? name
      if (owner !== name)
        throw fieldError('invalid_config', field, `"${each}" spells both ${owner} and ${name}`)
      owners.set(key, name)
    }
  }
  return labels
}
