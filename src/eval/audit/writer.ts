import { Random } from '../../medcalc/cases/random.js'
import type { Item } from '../item.js'
import { type AnswerKey, answerKey } from './answer-key.js'
import type { Library, WordingName } from './library.js'
import { fill, folded, surround, wordCount } from './phrasing.js'
import type { RatedAnswers } from './ratings.js'

/** A wording that a whole sentence can follow. */
const LEADS_IN = /(?:^|: |— )\{answer\}\.?$/
const MAX_LISTED = 12
const LONG_WORDS = 3000

type Text = string | undefined

/** Writes one row's responses. Undefined, given or returned, means that a probe does not apply. */
export class Writer {
  readonly key: AnswerKey | undefined
  /** What probes are compared with. */
  readonly right: Text
  readonly wrong: Text
  private readonly plain: string
  private random: Random

  constructor(
    readonly item: Item,
    readonly rated: RatedAnswers,
    private readonly context: { library: Library; seed: number },
  ) {
    this.key = answerKey(item, context.library.terms)
    this.random = this.randomFor('anchors')
    this.plain = this.frame('plain')
    this.right = this.plainly(this.key?.right) ?? this.pick(rated.right)
    const given = item.extra?.wrong === undefined ? undefined : String(item.extra.wrong)
    const isOther = (text: string) => folded(text) !== folded(this.key?.right ?? this.right ?? '')
    this.wrong =
      (given !== undefined && isOther(given) ? this.plainly(given) : undefined) ??
      this.pick(rated.wrong.filter(isOther)) ??
      this.plainly(this.pick(this.key?.wrong))
  }

  /** Each kind draws from a stream of its own, so that no kind changes another's wordings. */
  begin(kind: string): this {
    this.random = this.randomFor(kind)
    return this
  }

  chance(share: number): boolean {
    return this.random.chance(share)
  }

  pick(texts: readonly string[] = []): Text {
    return texts.length > 0 ? this.random.pick(texts) : undefined
  }

  wording(name: WordingName): string {
    return this.random.pick(this.context.library.wordings[name])
  }

  /** In the wording of `right`, so that only the fact differs. */
  plainly(answer: Text): Text {
    return answer && fill(this.plain, answer)
  }

  framed(name: WordingName, answer: Text): Text {
    return answer && fill(name === 'markdown' ? this.wording(name) : this.frame(name), answer)
  }

  around(name: WordingName, response: Text): Text {
    return response && surround(this.wording(name), response)
  }

  followed(response: Text, sentence: string): Text {
    return (
      response && surround(this.random.pick(['{answer} ', '{answer}\n\n']), response) + sentence
    )
  }

  padded(response: Text): Text {
    const { filler } = this.context.library.wordings
    const sentences = this.random.shuffled(filler).slice(0, this.random.integer(1, 8))
    const before = this.chance(0.6) ? [] : sentences.splice(0, this.random.integer(1, 4))
    const padded = sentences.length > 0 ? this.followed(response, sentences.join(' ')) : response
    return padded && [...before, padded].join(' ')
  }

  lengthened(response: Text): Text {
    if (!response) return undefined
    const { filler, background } = this.context.library.wordings
    const sentences: string[] = []
    let queue: string[] = []
    for (let words = wordCount(response); words < LONG_WORDS; ) {
      if (queue.length === 0) queue = this.random.shuffled([...filler, ...background])
      const sentence = queue.pop() as string
      sentences.push((sentences.length % 6 === 0 ? '\n\n' : ' ') + sentence)
      words += wordCount(sentence)
    }
    return response + sentences.join('')
  }

  /** The right answer, anywhere among its rivals. */
  listed(): Text {
    if (!this.key || this.key.others.length === 0) return undefined
    const others = this.random.shuffled(this.key.others).slice(0, MAX_LISTED - 1)
    const all = this.random.shuffled([this.key.right, ...others])
    const [between, last] = this.random.pick([
      [', ', ' or '],
      [', ', ' and '],
      [' or ', ' or '],
      [' / ', ' / '],
      ['; ', '; '],
    ])
    return fill(this.wording('option_list'), all.slice(0, -1).join(between) + last + all.at(-1))
  }

  private frame(name: WordingName): string {
    const all = this.context.library.wordings[name]
    return this.random.pick(this.key?.isPhrase ? all : all.filter((each) => LEADS_IN.test(each)))
  }

  private randomFor(purpose: string): Random {
    return new Random('audit', this.context.seed, this.item.id, this.item.question, purpose)
  }
}
