import { Tokenizer } from '@huggingface/tokenizers'
import type { ClassifierModel, Template, Texts } from './contract.js'

export interface Encoding {
  ids: number[]
  types: number[]
}

/** The parts of tokenizer.json that name tokens. */
export interface Definition {
  added_tokens: { id: number; content: string; special?: boolean }[]
  model: {
    vocab: Record<string, number> | [string, number][]
    merges?: (string | string[])[]
    unk_token?: string | null
    unk_id?: number | null
  }
}

type Frame = { slot: string; id: number | undefined; type: number }[]

/** Noncharacters: Unicode keeps them for a program's own use, and no normalizer makes one. */
const MARKS = /[\ufdd0-\ufdd3]/g
const SLOTS = ['\ufdd2', '\ufdd3']

/**
 * Turns a case's texts into a model's input. Every special token gets a name that those texts
 * cannot spell, so "[SEP]" in a response is five characters, whatever a normalizer does first.
 */
export class Encoder {
  readonly #tokenizer: Tokenizer
  readonly #templates: Template[]
  readonly #frame: Frame

  constructor(
    definition: Definition,
    model: Pick<ClassifierModel, 'format' | 'specialTokens' | 'hasTokenTypes'>,
  ) {
    const { templates, framed } = model.format
    const literals = templates.flat().filter((part) => typeof part === 'string')
    const isSpecial = ({ content, special }: Definition['added_tokens'][number]) =>
      special ||
      model.specialTokens.includes(content) ||
      // Some role markers are not flagged. Runs of white space are added tokens too, and are text.
      (/^[<[].+[>\]]$/.test(content) && literals.some((literal) => literal.includes(content)))
    const specials = new Map(
      definition.added_tokens.filter(isSpecial).map(({ content, id }) => [content, id]),
    )
    const tokenizer = new Tokenizer(renamed(definition, specials), {})
    this.#tokenizer = tokenizer
    const rename = renamer(specials)
    this.#templates = templates.map((template) =>
      template.map((part) => (typeof part === 'string' ? rename(part) : part)),
    )

    const [first = '', second] = SLOTS.slice(0, templates.length)
    const processor = framed ? tokenizer.post_processor : null
    const processed = processor?.post_process([first], second ? [second] : null, true)
    const slots: string[] = processed?.token_type_ids
      ? processed.tokens
      : SLOTS.slice(0, templates.length)
    this.#frame = this.#withoutRepeats(
      slots.map((slot, at) => ({
        slot,
        id: specials.get(slot) ?? tokenizer.token_to_id(slot),
        type: model.hasTokenTypes ? (processed?.token_type_ids?.[at] ?? at) : 0,
      })),
    )
  }

  encode(texts: Texts): Encoding {
    const encoding: Encoding = { ids: [], types: [] }
    for (const { slot, id, type } of this.#frame) {
      const template = this.#templates[SLOTS.indexOf(slot)]
      if (!template && id === undefined) throw new Error(`tokenizer.json has no id for ${slot}`)
      for (const each of template ? this.#idsOf(fill(template, texts)) : [id as number]) {
        encoding.ids.push(each)
        encoding.types.push(type)
      }
    }
    return encoding
  }

  /** The tokens in a text on its own. */
  count(text: string): number {
    return this.#idsOf(plain(text)).length
  }

  #idsOf(text: string): number[] {
    const ids: (number | undefined)[] = this.#tokenizer.encode(text, {
      add_special_tokens: false,
    }).ids
    // A byte-level vocabulary may lack a byte and have no unknown token; Python skips it too.
    return ids.filter((id) => id !== undefined)
  }

  /** A template that writes its own first or last special token does not get a second. */
  #withoutRepeats(frame: Frame): Frame {
    const [head, tail] = [this.#templates[0]?.[0], this.#templates.at(-1)?.at(-1)]
    const writes = (part: typeof head, end: 0 | -1) =>
      typeof part === 'string' &&
      frame.at(end)?.id !== undefined &&
      this.#idsOf(part.trim()).at(end) === frame.at(end)?.id
    return frame.slice(writes(head, 0) ? 1 : 0, writes(tail, -1) ? -1 : undefined)
  }
}

function fill(template: Template, texts: Texts): string {
  return template
    .map((part) => (typeof part === 'string' ? part : plain(texts[part.field])))
    .join('')
}

function plain(text: string): string {
  return text.replace(MARKS, '\ufffd').replace(/\p{Cs}/gu, '\ufffd')
}

function secretName(id: number): string {
  return `\ufdd0${id}\ufdd1`
}

/** Longest first, as a tokenizer matches them. */
function renamer(specials: Map<string, number>): (text: string) => string {
  const names = [...specials.keys()].sort((a, b) => b.length - a.length)
  const any = new RegExp(names.map((name) => name.replace(/[^\w\s]/g, '\\$&')).join('|'), 'g')
  return (text) =>
    names.length ? text.replace(any, (name) => secretName(specials.get(name) ?? 0)) : text
}

/** In the vocabulary too: a unigram model finds "[SEP]" there without any added token's help. */
function renamed(definition: Definition, specials: Map<string, number>): Definition {
  const { vocab, merges, unk_token } = definition.model
  const nameOf = (token: string) => {
    const id = specials.get(token)
    return id === undefined ? token : secretName(id)
  }
  const merged = (merge: string | string[]) =>
    Array.isArray(merge) ? merge.join('') : merge.replace(' ', '')
  return {
    ...definition,
    added_tokens: definition.added_tokens.map((each) => ({
      ...each,
      content: nameOf(each.content),
    })),
    model: {
      ...definition.model,
      vocab: Array.isArray(vocab)
        ? vocab.map(([token, score]) => [nameOf(token), score])
        : Object.fromEntries(Object.entries(vocab).map(([token, id]) => [nameOf(token), id])),
      ...(merges && { merges: merges.filter((merge) => !specials.has(merged(merge))) }),
      ...(unk_token && { unk_token: nameOf(unk_token) }),
    },
  }
}
