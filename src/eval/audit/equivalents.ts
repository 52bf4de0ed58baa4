import type { Terms } from './library.js'
import { folded, holds, termPattern } from './phrasing.js'

// Each function gives other ways to say the same, or none if unsure.

const ABOUT_THE_WORD = /\bstands? for\b|abbreviat|acronym|\bspell|\bin full\b/i

export function synonymsOf(text: string, { synonyms, phrases }: Terms): string[] {
  const own = folded(text)
  const whole = synonyms.find((names) => names.some((name) => folded(name) === own))
  if (whole) return whole.filter((name) => folded(name) !== own)
  return phrases.flatMap((names) => {
    const held = names.find((name) => holds(text, name))
    if (!held) return []
    return names.flatMap((name) => (name === held ? [] : text.replace(termPattern(held), name)))
  })
}

export function abbreviated(text: string, question: string, terms: Terms): string[] {
  if (ABOUT_THE_WORD.test(question)) return []
  return Object.entries(terms.abbreviations).flatMap(([short, long]) => {
    const applies = holds(text, long) && !holds(text, short, '')
    return applies ? text.replace(termPattern(long, 'gi'), short) : []
  })
}

export function speltOut(text: string, question: string, terms: Terms): string[] {
  if (ABOUT_THE_WORD.test(question)) return []
  return Object.entries(terms.abbreviations).flatMap(([short, long]) => {
    const applies = holds(text, short, '') && !holds(text, long)
    if (!applies || terms.ambiguous.includes(short)) return []
    return text.replace(termPattern(short, 'g'), long)
  })
}

/** Every folded form in which this answer may be met, its own included. */
export function formsOf(text: string, terms: Terms): Set<string> {
  const forms = [text, ...abbreviated(text, '', terms), ...speltOut(text, '', terms)]
  return new Set(forms.flatMap((form) => [form, ...synonymsOf(form, terms)]).map(folded))
}
