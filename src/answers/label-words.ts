import { type Token, tokenize } from './phrases.js'

const keysOf = (words: string): Set<string> => new Set(labelTokens(words).map(({ key }) => key))

/** Words that report a finding without being one. */
const REPORTING =
  keysOf(`a i we it its this that these those there here is are was were be been has have had
  of in on at to for from by as and or with also both all which within along over no not without
  patient image images scan radiograph x ray xray film ct mri photo photograph study exam chest
  show shows showing shown demonstrate demonstrates demonstrated reveal reveals see seen noted note
  present identified visible evident observed detected found appear appears suggest suggests
  suggestive consistent compatible indicate indicates indicating include includes including evidence
  sign finding impression diagnosis diagnoses label answer final correct following based likely
  probable most main key associated additionally addition yes true positive overall therefore
  possible possibly maybe perhaps may might could either otherwise other none nothing healthy negative`)

/** Words that grade or place a finding. They matter only where the label itself has them. */
const QUALIFYING = keysOf(`mild mildly moderate severe slight minimal trace tiny small large marked
  significant extensive early new stable acute chronic focal diffuse patchy multiple some left right
  bilateral sided side upper middle lower lobe base basal basilar bibasilar apical zone lung mm cm`)

const OPPOSITES = [
  ['left', 'right'],
  ['upper', 'lower'],
  ['mild', 'severe'],
  ['small', 'large'],
] as const

/** Tokens that ignore plurals too, as labels are nouns. */
export function labelTokens(text: string): Token[] {
  const tokens: Token[] = []
  for (const token of tokenize(text)) {
    const key = singular(token.key)
    const prefix = tokens.at(-1)
    // "Non-displaced" is one word, and not a kind of "displaced".
    if (prefix?.key === 'non') Object.assign(prefix, { key: `non${key}`, end: token.end })
    else tokens.push({ ...token, key })
  }
  return tokens
}

function singular(word: string): string {
  if (word.length < 4) return word
  return word
    .replace(/ies$/, 'y')
    .replace(/(?<=ss|sh|x)es$/, '')
    .replace(/(?<=[aoy])s[ei]s$/, 'sis')
    .replace(/(?<![sui])s$/, '')
}

export function isReporting(key: string): boolean {
  return REPORTING.has(key)
}

/** A word that may be, or be part of, a finding of its own. */
export function isSubstantive(key: string): boolean {
  return !REPORTING.has(key) && !QUALIFYING.has(key) && /\p{L}/u.test(key)
}

/** "Left right effusion" is not "left effusion". */
export function contradicts(words: ReadonlySet<string>, label: ReadonlySet<string>): boolean {
  return OPPOSITES.some(
    ([one, other]) => words.has(one) && words.has(other) && label.has(one) !== label.has(other),
  )
}
