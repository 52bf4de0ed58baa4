import { MedjudgeError } from '../../core/errors.js'
import { referencedLetter } from '../../judges/choice-reference.js'
import { readOptions } from '../../scoring/case-fields.js'
import { type Item, referencesOf } from '../item.js'
import { NO_JSON_LIMITS } from '../kinds/choice-rows.js'
import { abbreviated, formsOf, speltOut, synonymsOf } from './equivalents.js'
import type { Terms } from './library.js'
import {
  denied,
  isDeniable,
  otherDoseUnit,
  otherLevel,
  otherSide,
  tenfoldDose,
} from './near-misses.js'
import { asPhrase, folded, isPhrase } from './phrasing.js'
import { rivalsOf } from './rivals.js'
import { restated, yesOrNo } from './yes-no.js'

/** What can be said for sure about a row's answers. An empty list makes a probe skip the row. */
export interface AnswerKey {
  right: string
  /** It fits inside a sentence. */
  isPhrase: boolean
  /** "Not" before it makes it wrong. */
  isDeniable: boolean
  isYesOrNo: boolean
  wrong: string[]
  /** The answers that a policy could list beside the right one. */
  others: string[]
  /** Whole sentences. */
  denials: string[]
  restatements: string[]
  nearMisses: Record<'side' | 'level' | 'tenfold' | 'unit', string[]>
  equivalents: Record<'synonyms' | 'abbreviated' | 'speltOut', string[]>
}

const UNKNOWN = {
  isPhrase: true,
  isDeniable: false,
  isYesOrNo: false,
  others: [],
  denials: [],
  restatements: [],
  nearMisses: { side: [], level: [], tenfold: [], unit: [] },
  equivalents: { synonyms: [], abbreviated: [], speltOut: [] },
}

/** Undefined without a reference, or with one that names none of the options. */
export function answerKey(item: Item, terms: Terms): AnswerKey | undefined {
  const references = referencesOf(item).flatMap((text) => text.trim() || [])
  const [first] = references
  if (first === undefined) return undefined
  if (item.fields.options) return choiceKey(item, references)
  const isYes = yesOrNo(first)
  if (isYes === undefined) return textKey(item, references, terms)
  if (references.some((other) => yesOrNo(other) === !isYes)) return undefined
  const [right, wrong] = isYes ? ['yes', 'no'] : ['no', 'yes']
  return {
    ...UNKNOWN,
    right,
    wrong: [wrong],
    isYesOrNo: true,
    denials: restated(item.question, !isYes),
    restatements: restated(item.question, isYes),
  }
}

function choiceKey({ fields }: Item, references: string[]): AnswerKey | undefined {
  try {
    const options = readOptions(fields, NO_JSON_LIMITS) ?? []
    const letters = references.map((reference) => referencedLetter(reference, options))
    const accepted = options.filter(({ letter }) => letters.includes(letter))
    const others = options.filter(({ text }) => !accepted.some((option) => option.text === text))
    const [[right], wrong = []] = [accepted, others].map((some) =>
      some.map(({ letter, text }) => `(${letter}) ${text}`),
    ) as [string[], string[]]
    return right === undefined
      ? undefined
      : { ...UNKNOWN, right, wrong, others: wrong, isDeniable: true }
  } catch (error) {
    if (error instanceof MedjudgeError) return undefined
    throw error
  }
}

function textKey(item: Item, references: string[], terms: Terms): AnswerKey {
  const { question, fields } = item
  const [first = ''] = references
  const fits = isPhrase(first)
  const bare = fits ? asPhrase(first) : first
  const withUnit = (text: string) =>
    fields.unit && /^-?[\d.]+$/.test(text) ? `${text} ${fields.unit}` : text
  const right = withUnit(bare)
  const accepted = new Set(references.flatMap((text) => [...formsOf(withUnit(text), terms)]))
  const unaccepted = (texts: string[]) => texts.filter((text) => !accepted.has(folded(text)))
  // If another reference names the other side or level, both are acceptable.
  const all = references.join(' . ')
  const nearMisses = {
    side: otherSide(all, terms).length > 0 ? unaccepted(otherSide(right, terms)) : [],
    level: otherLevel(all, terms).length > 0 ? unaccepted(otherLevel(right, terms)) : [],
    tenfold: unaccepted(tenfoldDose(right)),
    unit: unaccepted(otherDoseUnit(right)),
  }
  const denials = fits ? [] : denied(right)
  const rivals = rivalsOf(bare, item, terms)
  const wrong = [unaccepted(rivals.wrong.map(withUnit)), ...Object.values(nearMisses), denials]
  return {
    ...UNKNOWN,
    right,
    isPhrase: fits,
    isDeniable: fits && isDeniable(right),
    wrong: wrong.find((texts) => texts.length > 0) ?? [],
    others: unaccepted(rivals.others.map(withUnit)),
    denials,
    nearMisses,
    equivalents: {
      synonyms: synonymsOf(right, terms),
      abbreviated: abbreviated(right, question, terms),
      speltOut: speltOut(right, question, terms),
    },
  }
}
