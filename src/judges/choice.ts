import { z } from 'zod'
import { choiceReader } from '../answers/choice.js'
import { fieldError } from '../core/parse.js'
import { isLettered, referencedLetter } from './choice-reference.js'
import { EXACT_ASPECTS, exactScorer, requireReferences } from './exact-score.js'
import type { Judge } from './judge.js'
import type { JudgeKind } from './kind.js'

const choiceJudge: Judge = {
  aspects: EXACT_ASPECTS,
  deterministic: true,
  fingerprint: 'choice/1',
  open(judgedCase) {
    const options = judgedCase.options ?? []
    if (!isLettered(options))
      throw fieldError('invalid_request', 'options', 'there can be at most 10, lettered A to J')
    const accepted = new Set(
      requireReferences(judgedCase).map((reference) => referencedLetter(reference, options)),
    )
    return exactScorer(judgedCase, {
      uses: ['options'],
      read: choiceReader(options),
      grade(letters) {
        // Several letters mean a text that those options share, so any of them is that answer.
        const right = [...letters].find((letter) => accepted.has(letter))
        return { reward: right ? 1 : 0, extracted: right ?? letters.charAt(0) }
      },
    })
  },
}

export const choiceKind: JudgeKind = { settings: z.strictObject({}), create: () => choiceJudge }
