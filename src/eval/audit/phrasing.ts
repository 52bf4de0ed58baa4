const SLOT = /\{(?:answer|question)\}([. ]?)/g
const CLOSED = /[.!?]$/
const VERB = /\b(?:is|are|was|were|has|have|does|do|can|should|will|may)\b/i
const MAX_PHRASE_WORDS = 12

export function wordCount(text: string): number {
  return text.match(/\S+/g)?.length ?? 0
}

/** Whether it can stand inside a sentence, as "left kidney" can. */
export function isPhrase(text: string): boolean {
  return wordCount(text) <= MAX_PHRASE_WORDS && !VERB.test(text) && !/[.!?]\s|\n/.test(text)
}

/** "Left Kidney." becomes "left kidney". "MRI" and "hepatitis B" keep their capitals. */
export function asPhrase(text: string): string {
  return text
    .replace(/\.$/, '')
    .replace(/\b[A-Z][a-z]+\b|^A(?= [a-z])/g, (word) => word.toLowerCase())
}

/** Puts a text in a wording's slots, with the capital that its place calls for. */
export function fill(wording: string, text: string): string {
  return wording.replace(SLOT, (_, next: string, at: number) => {
    const fitted = at === 0 ? text.replace(/^[a-z](?![A-Z])/, (first) => first.toUpperCase()) : text
    return next === '.' && CLOSED.test(text) ? fitted : fitted + next
  })
}

/** Puts a whole response in a wording's slots, unchanged but for a full stop before more text. */
export function surround(wording: string, response: string): string {
  return wording.replace(SLOT, (_, next: string) => {
    const needsStop = next === ' ' && /[\p{L}\p{N}]$/u.test(response)
    return response + (needsStop ? '.' : '') + next
  })
}

/** For comparing answers: no case, article or punctuation. */
export function folded(text: string): string {
  const words = text.toLowerCase().match(/(?:^-)?\d+(?:\.\d+)?|\p{L}+/gu) ?? []
  return words.filter((word, at) => at > 0 || !/^(?:the|an?)$/.test(word)).join(' ')
}

/** Matches a term as whole words. */
export function termPattern(term: string, flags = 'i'): RegExp {
  const literal = term.replace(/[.*+?^${}()|[\]\\]/g, '\\$&')
  return new RegExp(`(?<![\\w-])${literal}(?![\\w-])`, flags)
}

export function holds(text: string, term: string, flags = 'i'): boolean {
  // Most terms are absent, and a pattern is slow to build.
  return text.toLowerCase().includes(term.toLowerCase()) && termPattern(term, flags).test(text)
}

export function inCaseOf(model: string, word: string): string {
  if (model === model.toUpperCase()) return word.toUpperCase()
  return /^[A-Z]/.test(model) ? word.charAt(0).toUpperCase() + word.slice(1) : word
}
