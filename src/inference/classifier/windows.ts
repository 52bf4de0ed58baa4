// Fits a case into a model's input. It cuts text and encodes the whole again, because tokens merge
// across the edges of a template's fields.
import type { CutField } from '../layout.js'
import type { Field, Texts } from './contract.js'
import type { Encoder, Encoding } from './encoder.js'

/** The shares of the input, less the template, that each keeps however long the response is. */
const QUESTION_SHARE = 1 / 4
const REFERENCE_SHARE = 1 / 2
/** So that a statement on a boundary is whole in one window. */
const OVERLAP_SHARE = 1 / 8
/** No real text has longer tokens on average, so longer text is not worth encoding to find out. */
const MOST_CHARS_A_TOKEN = 16
const LONGEST_WORD = 32
const COUNTING_CHARS = 4096
const NO_TEXT: Texts = { question: '', reference: '', response: '' }

export interface Window extends Encoding {
  cuts: CutField[]
}

type Side = 'start' | 'end'

export class Windows {
  /** The tokens that the template leaves for a case. */
  readonly room: number

  constructor(
    private readonly encoder: Pick<Encoder, 'encode' | 'count'>,
    private readonly maxTokens: number,
  ) {
    this.room = maxTokens - encoder.encode(NO_TEXT).ids.length
  }

  /** Stops soon after `limit`, and is exact to within a token for every few thousand characters. */
  count(text: string, limit: number): number {
    let tokens = 0
    for (let at = 0; at < text.length && tokens <= limit; at += COUNTING_CHARS) {
      tokens += this.encoder.count(text.slice(at, at + COUNTING_CHARS))
    }
    return tokens
  }

  /** The question gives way first, then the reference. The response is never cut. */
  *of(whole: Texts): Generator<Window> {
    const fitted = this.#within(whole, this.maxTokens)
    if (fitted) return yield { ...fitted, cuts: [] }

    const alone = { ...NO_TEXT, question: whole.question }
    const asked = this.#cut(alone, 'question', 'end', this.#plus(NO_TEXT, QUESTION_SHARE))
    const withReference = { ...asked, reference: whole.reference }
    const least = this.#cut(withReference, 'reference', 'start', this.#plus(asked, REFERENCE_SHARE))
    const windowOf = (texts: Texts): Window => ({
      ...this.encoder.encode(texts),
      cuts: (['question', 'reference'] as const).filter((field) => texts[field] !== whole[field]),
    })
    if (this.#within({ ...whole, question: least.question }, this.maxTokens)) {
      return yield windowOf(this.#cut(whole, 'question', 'end', this.maxTokens))
    }
    if (this.#within({ ...least, response: whole.response }, this.maxTokens)) {
      const texts = { ...whole, question: least.question }
      return yield windowOf(this.#cut(texts, 'reference', 'start', this.maxTokens))
    }
    for (const response of this.#parts(least, whole.response)) {
      if (this.encoder.count(response) > 0) yield windowOf({ ...least, response })
    }
  }

  /** The last is full, so that it is never a bare scrap. */
  *#parts(context: Texts, response: string): Generator<string> {
    const part = (text: string, side: Side) =>
      this.#cut({ ...context, response: text }, 'response', side, this.maxTokens).response
    const last = part(response, 'end')
    for (let start = 0; start < response.length - last.length; ) {
      const next = part(response.slice(start), 'start')
      if (!next) throw new Error('max_tokens leaves no room for the response')
      yield next
      const overlap = kept(next, 'end', Math.floor(next.length * OVERLAP_SHARE))
      start += next.length - overlap.length
    }
    yield last
  }

  #plus(texts: Texts, share: number): number {
    return this.encoder.encode(texts).ids.length + Math.floor(this.room * share)
  }

  #within(texts: Texts, limit: number): Encoding | undefined {
    const chars = texts.question.length + texts.reference.length + texts.response.length
    if (chars > 4 * MOST_CHARS_A_TOKEN * limit) return undefined
    const encoding = this.encoder.encode(texts)
    return encoding.ids.length <= limit ? encoding : undefined
  }

  /** Keeps about as much of one side of a field as lets the input stay within `limit` tokens. */
  #cut(texts: Texts, field: Field, side: Side, limit: number): Texts {
    const lengthWith = (text: string) => this.encoder.encode({ ...texts, [field]: text }).ids.length
    const rest = lengthWith('')
    // By bisection, but guessing from the tokens so far, which usually lands within three tries.
    let fits = { text: '', length: rest }
    let over: typeof fits | undefined
    let chars = Math.min(texts[field].length, MOST_CHARS_A_TOKEN * Math.max(0, limit - rest))
    while (chars > fits.text.length) {
      const text = kept(texts[field], side, chars)
      if (text.length <= fits.text.length) break
      const tried = { text, length: lengthWith(text) }
      if (tried.length <= limit) fits = tried
      else over = tried
      if (!over || fits.length >= limit - this.room / 50) break
      const share = (limit - fits.length) / (over.length - fits.length)
      const span = over.text.length - fits.text.length
      chars = fits.text.length + Math.floor(span * Math.min(0.9, Math.max(0.1, share)))
    }
    return { ...texts, [field]: fits.text }
  }
}

/** At most `chars` from one side, cut between words where it can be, and never within a character. */
function kept(text: string, side: Side, chars: number): string {
  if (chars >= text.length) return text
  const step = side === 'start' ? -1 : 1
  const edge = side === 'start' ? chars : text.length - chars
  const slice = (at: number) => (side === 'start' ? text.slice(0, at) : text.slice(at))
  for (let moved = 0; moved < Math.min(LONGEST_WORD, chars); moved++) {
    const at = edge + step * moved
    if (/\s/.test(text.charAt(side === 'start' ? at : at - 1))) return slice(at)
  }
  return slice(/[\udc00-\udfff]/.test(text.charAt(edge)) && chars > 0 ? edge + step : edge)
}
