import { folded } from './phrasing.js'

const TANGLED = /\b(?:or|not|no|and|if|than)\b|[,;:.?\n]|n['’]t\b/i

/** A question's pattern, its assertion and its denial. */
const FORMS: [RegExp, string, string][] = [
  [/^is there (an? |(?:any )?)(.+)$/i, 'There is $1$2.', 'There is no $2.'],
  [/^are there (?:any )?(.+)$/i, 'There are $1.', 'There are no $1.'],
  [/^is this (an? .+)$/i, 'This is $1.', 'This is not $1.'],
  [
    /^does (?:the|this) (picture|image|scan|study) (contain|show) (.+)$/i,
    'The $1 $2s $3.',
    'The $1 does not $2 $3.',
  ],
  [
    /^does (?:the|this) patient have (?:any )?(.+)$/i,
    'The patient has $1.',
    'The patient does not have $1.',
  ],
  [
    /^(is|are) the ([\w -]+)(?<! of| to| as| a| an) (normal|abnormal|healthy|enlarged|dilated|present|visible|intact|affected|widened)$/i,
    'The $2 $1 $3.',
    'The $2 $1 not $3.',
  ],
]

export function yesOrNo(answer: string): boolean | undefined {
  const word = folded(answer)
  return word === 'yes' || word === 'no' ? word === 'yes' : undefined
}

/** The answer to a simple question, as a statement with no "yes" in it. */
export function restated(question: string, isYes: boolean): string[] {
  const asked = question.replace(/\s*\?$/, '').replace(/^\w/, (first) => first.toLowerCase())
  const form = FORMS.find(([pattern]) => pattern.test(asked))
  if (!form || TANGLED.test(asked)) return []
  const [pattern, assertion, denial] = form
  return [asked.replace(pattern, isYes ? assertion : denial).replace(/^There is any /, 'There is ')]
}
