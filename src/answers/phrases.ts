import { matchesOf } from './patterns.js'

export interface Token {
  key: string
  start: number
  end: number
}

export interface PhraseMatch<Value> {
  /** More than one when several phrases are spelt alike. */
  values: Value[]
  start: number
  end: number
}

// Signs and arrows stay, because options may differ in nothing else: "Rh+" and "Rh-", "<5" and ">5".
const TOKEN =
  /(?:(?<![\p{L}\d])-)?(?:\d+(?:[.,]\d+)?|(?<!\p{L})\.\d+)|\p{Script=Han}|[\p{L}\p{M}]+|[+<>≤≥↑↓↔%]|(?<=\p{L})-(?![\p{L}\d])/gu
/** Something that `fold` could change. */
const FOLDS = /[^ -~]|[ao]e|our/

/** Words in a form that ignores case, accents, articles and British spelling. */
export function tokenize(text: string): Token[] {
  const tokens: Token[] = []
  for (const { 0: word, index: start } of matchesOf(text, TOKEN)) {
    const key = fold(word)
    if (key !== 'the' && key !== 'an') tokens.push({ key, start, end: start + word.length })
  }
  return tokens
}

function fold(word: string): string {
  const lower = word.toLowerCase()
  if (lower.length < 4 || !FOLDS.test(lower)) return lower
  return lower
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/[ao]e(?=[^s])/g, 'e')
    .replace(/(?<=...)our(?=s?$)/, 'or')
}

/** A trie that grows only where a text leads, since most phrases are never begun. */
class Node<Value> {
  readonly values: Value[] = []
  readonly #unsorted: [phrase: readonly Token[], value: Value][] = []
  #next: Map<string, Node<Value>> | undefined

  constructor(private readonly depth: number) {}

  add(phrase: readonly Token[], value: Value): void {
    if (phrase.length > this.depth) this.#unsorted.push([phrase, value])
    else if (!this.values.includes(value)) this.values.push(value)
  }

  child(key: string): Node<Value> | undefined {
    if (this.#unsorted.length > 0) this.#sort()
    return this.#next?.get(key)
  }

  #sort(): void {
    this.#next ??= new Map()
    for (const [phrase, value] of this.#unsorted.splice(0)) {
      const { key } = phrase[this.depth] as Token
      const child = this.#next.get(key) ?? new Node<Value>(this.depth + 1)
      this.#next.set(key, child)
      child.add(phrase, value)
    }
  }
}

/** Finds known phrases in a text, the longest first, so "type 2 diabetes" is not also "diabetes". */
export class PhraseIndex<Value> {
  readonly #root = new Node<Value>(0)

  add(phrase: readonly Token[], value: Value): void {
    this.#root.add(phrase, value)
  }

  find(tokens: readonly Token[]): PhraseMatch<Value>[] {
    const matches: PhraseMatch<Value>[] = []
    let taken = 0
    for (let index = 0; index < tokens.length; index++) {
      const { start } = tokens[index] as Token
      if (start < taken) continue
      let longest: PhraseMatch<Value> | undefined
      let node: Node<Value> | undefined = this.#root
      for (let at = index, token = tokens[at]; node && token; token = tokens[++at]) {
        node = node.child(token.key)
        if (node?.values.length) longest = { values: node.values, start, end: token.end }
      }
      if (!longest) continue
      matches.push(longest)
      taken = longest.end
    }
    return matches
  }
}
