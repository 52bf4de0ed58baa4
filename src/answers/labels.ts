import { answerList, withPlainBullets } from './answer-list.js'
import { findAssertions, type Stance } from './assertions.js'
import type { Reading } from './final-answer.js'
import { contradicts, isReporting, isSubstantive, labelTokens } from './label-words.js'
import { PhraseIndex } from './phrases.js'
import { plainText } from './plain-text.js'

export interface Label {
  name: string
  /** Every way to write it, the name included. */
  spellings: readonly string[]
}

/** What a response claims. Only an affirmed label can be right, but every claim can be wrong. */
export interface Claims {
  affirmed: string[]
  uncertain: string[]
}

const NOTHING_FOUND =
  /(?<!not )\b(?:normal|unremarkable|none|nothing|healthy)\b|^\W*negative\W*$|^\[ ?\]$/i
const DENIAL = /\b(?:no (?!idea|answer|way|clue)\S|negative for|absent|clear\b|without)/i
/** Stands in for a label whose own words would be taken for a separator or a negation. */
const PROTECTED = /\uE002(\d+)\uE003/g
const NEEDS_PROTECTION =
  /[,;/&+.?]|\b(?:and|or|with|without|no|not|absent|absence|lack|free|resolved|possible|normal|clear|intact|negative)\b/i
const LONGEST_UNKNOWN_LABEL = 3
const MOST_CLAIMS = 1000

/** A text that means "no findings", such as a data set's "No Finding". */
export function meansNothingFound(text: string): boolean {
  return /^\W*(?:normal|none|unremarkable|no (?:acute )?(?:findings?|abnormalit(?:y|ies))|\[ ?\])\W*$/i.test(
    plainText(text),
  )
}

/** With `closed`, the labels are all that there are, and other words are only prose. */
export function labelReader(labels: readonly Label[], closed: boolean) {
  const awkward = new PhraseIndex<number>()
  const matchers = labels.flatMap(({ name, spellings }, id) =>
    spellings.map((spelling) => {
      const tokens = labelTokens(plainText(spelling))
      const keys = tokens.map(({ key }) => key)
      const telling = keys.filter((key) => key.length === 1 || !isReporting(key))
      const protect = NEEDS_PROTECTION.test(spelling)
      if (protect) awkward.add(tokens, id)
      return { name, words: new Set(protect || telling.length === 0 ? keys : telling) }
    }),
  )
  matchers.sort((first, second) => second.words.size - first.words.size)

  const namesIn = (item: string): { known: string[]; unknown: string[] } => {
    const known = Array.from(item.matchAll(PROTECTED), ([, id]) => labels[Number(id)]?.name ?? '')
    const keys = labelTokens(item.replace(PROTECTED, ' ')).map(({ key }) => key)
    const present = new Set(keys)
    const used = new Set<string>()
    for (const { name, words } of matchers) {
      const wanted = [...words]
      if (!wanted.every((word) => present.has(word)) || contradicts(present, words)) continue
      if (wanted.every((word) => used.has(word))) continue
      known.push(name)
      for (const word of wanted) used.add(word)
    }
    return { known, unknown: closed ? [] : unknownLabels(keys, used) }
  }

  return (text: string): Reading<Claims> => {
    const { list } = answerList(plainText(text.replace(/[\uE002\uE003]/g, '')))
    const stances = new Map<string, Stance>()
    let deniesAnything = NOTHING_FOUND.test(list)
    for (const item of findAssertions(protectLabels(withPlainBullets(list), awkward))) {
      const { known, unknown } = namesIn(item.text)
      deniesAnything ||= item.stance === 'negated' && DENIAL.test(item.text)
      for (const name of [...known, ...unknown])
        stances.set(name, merged(stances.get(name), item.stance))
    }
    const having = (wanted: Stance): string[] =>
      [...stances].filter(([, stance]) => stance === wanted).map(([name]) => name)
    const claims = { affirmed: having('affirmed'), uncertain: having('uncertain') }
    if (claims.affirmed.length + claims.uncertain.length > MOST_CLAIMS) return { missing: 'hedged' }
    if (claims.affirmed.length > 0) return { value: claims }
    if (claims.uncertain.length > 0) return { missing: 'hedged' }
    return deniesAnything ? { value: claims } : { missing: 'no_answer' }
  }
}

/** To affirm a label and deny it too is to hedge. */
function merged(earlier: Stance | undefined, later: Stance): Stance {
  return earlier === undefined || earlier === later ? later : 'uncertain'
}

function protectLabels(text: string, index: PhraseIndex<number>): string {
  let result = ''
  let copied = 0
  for (const { values, start, end } of index.find(labelTokens(text))) {
    result += `${text.slice(copied, start)}\uE002${values[0]}\uE003`
    copied = end
  }
  return result + text.slice(copied)
}

/** A short run of other words is one claim. In a long run each is, or commas could be saved on. */
function unknownLabels(keys: readonly string[], used: ReadonlySet<string>): string[] {
  const runs: string[][] = [[]]
  for (const key of keys) {
    if (used.has(key)) runs.push([])
    else if (isSubstantive(key)) runs.at(-1)?.push(key)
  }
  return runs
    .filter((run) => run.length > 0)
    .flatMap((run) => (run.length > LONGEST_UNKNOWN_LABEL ? run : run.join(' ')))
}
