// Rewrites a response's terms in the case's own wording, so that a small model sees them agree.
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { z } from 'zod'
import { parseWith } from '../core/parse.js'
import type { Bundle } from './bundle.js'

const lexiconSchema = z.object({
  version: z.literal(1),
  /** Groups of names for one thing. A name with a capital matches only in that case. */
  terms: z.array(z.array(z.string().min(1))),
})

const ATOM = /[\p{L}\p{N}]+/gu
/** "HER2+" would otherwise stand for "HER2". */
const PLAIN_EDGES = /^[\p{L}\p{N}](?:.*[\p{L}\p{N}.])?$/u
const INITIALS = /^[A-Z]{2,6}$/
const NOT_INITIALS = /^(?:NO|YES|NOT|NONE|OK|AND|OR|THE|IS|IT|IN|OF|TO|ALL|TRUE|FALSE|[IVX]+)$/
const LINKS = new Set(['of', 'the', 'and', 'in', 'with', 's'])
/** Gaps in a term may be of any length, and its wording is copied for each mention. */
const LONGEST_WORDING = 200
/** Of the reference's start and the question's end, which is more than a model reads of either. */
const CONTEXT_CHARS = 8192

interface Atom {
  text: string
  start: number
  end: number
}

interface Match {
  start: number
  end: number
  atoms: number
  groups: number[]
}

export class Lexicon {
  readonly #groups = new Map<string, number[]>()
  readonly #beginnings = new Set<string>()

  constructor(terms: string[][]) {
    terms.forEach((names, group) => {
      for (const name of names.filter((one) => PLAIN_EDGES.test(one))) {
        const keys = [...growingKeys(name, atomsOf(name), 0)]
        for (const key of keys) this.#beginnings.add(key.toLowerCase())
        const whole = keys.at(-1) ?? name
        this.#groups.set(whole, [...(this.#groups.get(whole) ?? []), group])
      }
    })
  }

  static async load({ folder, manifest }: Bundle): Promise<Lexicon | undefined> {
    if (!manifest.text.lexicon) return undefined
    const text = await readFile(join(folder, manifest.text.lexicon), 'utf8')
    return new Lexicon(parseWith(lexiconSchema, JSON.parse(text)).terms)
  }

  /** The reference's wording goes before the question's. The meaning never changes. */
  align(
    response: string,
    { reference, question }: Record<'reference' | 'question', string>,
  ): string {
    const [asked, answered] = [question.slice(-CONTEXT_CHARS), reference.slice(0, CONTEXT_CHARS)]
    const wordings = new Map([...this.#wordingsIn(asked), ...this.#wordingsIn(answered)])
    const spelt = initialsIn(answered)
    const atoms = atomsOf(response)
    let [aligned, copied] = ['', 0]
    for (let at = 0; at < atoms.length; ) {
      const atom = atoms[at] as Atom
      const match = this.#matches(response, atoms, at).at(-1)
      const wording = match
        ? match.groups.map((group) => wordings.get(group)).find(Boolean)
        : spelt.get(atom.text)
      if (wording && wording.length <= LONGEST_WORDING) {
        aligned += response.slice(copied, atom.start) + wording
        copied = (match ?? atom).end
      }
      at += match?.atoms ?? 1
    }
    return aligned + response.slice(copied)
  }

  #wordingsIn(text: string): [number, string][] {
    const atoms = atomsOf(text)
    return atoms
      .flatMap((_, at) => this.#matches(text, atoms, at))
      .map(({ start, end, groups }) => ({ groups, wording: text.slice(start, end) }))
      .sort((a, b) => a.wording.length - b.wording.length)
      .flatMap(({ groups, wording }) => groups.map((group): [number, string] => [group, wording]))
  }

  /** The terms that begin at an atom, shortest first. */
  #matches(text: string, atoms: Atom[], at: number): Match[] {
    const matches: Match[] = []
    let count = 0
    for (const key of growingKeys(text, atoms, at)) {
      count++
      // A text of one word has no sentence in which "us" or "all" could be plain English.
      const forms = [key, key.toLowerCase(), ...(atoms.length === 1 ? [key.toUpperCase()] : [])]
      const singulars = forms.filter((form) => /(?:[A-Z]{2}|[a-z]{3}[^s])s$/.test(form))
      const groups = [...forms, ...singulars.map((form) => form.slice(0, -1))]
        .map((form) => this.#groups.get(form))
        .find(Boolean)
      const [first, last] = [atoms[at], atoms[at + count - 1]] as [Atom, Atom]
      if (groups) matches.push({ start: first.start, end: last.end, atoms: count, groups })
      if (!this.#beginnings.has(key.toLowerCase())) break
    }
    return matches
  }
}

function atomsOf(text: string): Atom[] {
  return [...text.matchAll(ATOM)].map(({ 0: atom, index }) => ({
    text: atom,
    start: index,
    end: index + atom.length,
  }))
}

/** The text from one atom up to each later one, with hyphens and spaces alike. */
function* growingKeys(text: string, atoms: Atom[], from: number): Generator<string> {
  let key = ''
  for (let at = from; at < atoms.length; at++) {
    const { start, text: atom } = atoms[at] as Atom
    const gap = at === from ? '' : text.slice(atoms[at - 1]?.end, start)
    key += gap.replace(/[ \-‐‑–]+/g, ' ').replaceAll('’', "'") + atom
    yield key
  }
}

/** Abbreviations that no lexicon holds: of three or more words, or of a whole two-word text. */
function initialsIn(text: string): Map<string, string> {
  const atoms = atomsOf(text).filter((atom) => !LINKS.has(atom.text.toLowerCase()))
  const spelt = new Map<string, string>()
  atoms.forEach((first, at) => {
    let initials = ''
    for (const last of atoms.slice(at, at + 6)) {
      initials += last.text.charAt(0).toUpperCase()
      const wording = text.slice(first.start, last.end)
      const isLongEnough = initials.length > 2 || atoms.length === 2
      const isPhrase = /^[\p{L} '’-]+$/u.test(wording)
      if (isLongEnough && isPhrase && INITIALS.test(initials) && !NOT_INITIALS.test(initials)) {
        spelt.set(initials, wording)
      }
    }
  })
  return spelt
}
