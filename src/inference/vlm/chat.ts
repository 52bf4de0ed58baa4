import { AutoTokenizer, type PreTrainedTokenizer } from '@huggingface/transformers'
import type { VlmFacts } from './jobs.js'

const IMAGE_TOKEN = '<image>'

/** Where the replies to one question part ways. */
export interface Fork {
  /** The tokens that they all start with, such as a space before a digit. */
  lead: number[]
  /** For each choice, the next token of each of its spellings. */
  branches: number[][]
}

/** A model's chat template and tokenizer. */
export class Chat {
  readonly imageToken: number
  private readonly forks = new Map<string, Fork>()

  private constructor(
    private readonly tokenizer: PreTrainedTokenizer,
    private readonly facts: VlmFacts,
  ) {
    this.imageToken = this.encode(IMAGE_TOKEN)[0] as number
  }

  static async load(facts: VlmFacts): Promise<Chat> {
    return new Chat(await AutoTokenizer.from_pretrained(facts.folder), facts)
  }

  /** A user's turn, up to where the reply starts. Each image is one tile, as Idefics3 lays it out. */
  prompt(text: string, images: number): number[] {
    const around = '<fake_token_around_image>'
    const tile = `${around}<global-img>${IMAGE_TOKEN.repeat(this.facts.image.tokens)}${around}`
    return this.encode(this.render(text, images).replaceAll(IMAGE_TOKEN, tile))
  }

  fork(choices: string[]): Fork {
    const key = choices.join()
    const fork = this.forks.get(key) ?? this.findFork(choices)
    this.forks.set(key, fork)
    return fork
  }

  isEnding(token: number): boolean {
    return this.tokenizer.all_special_ids.includes(token)
  }

  decode(tokens: number[]): string {
    if (tokens.length === 0) return ''
    const options = { skip_special_tokens: true, clean_up_tokenization_spaces: false }
    return this.tokenizer.decode(tokens, options)
  }

  /** "Yes" counts with "yes": a model that was never tuned on these prompts prefers it. */
  private findFork(choices: string[]): Fork {
    const replies = choices.map((choice) => this.reply(choice))
    const lead = replies[0]?.slice(0, commonLength(replies)) ?? []
    const branches = choices.map((choice) => {
      const spellings = [choice, choice.replace(/^./, (first) => first.toUpperCase())]
      const next = spellings
        .map((spelling) => this.reply(spelling))
        .filter((reply) => commonLength([lead, reply]) === lead.length)
        .map((reply) => reply[lead.length] as number)
      return [...new Set(next)]
    })
    if (new Set(branches.flat()).size < branches.flat().length) {
      throw new Error(`the tokenizer starts two of ${choices.join(', ')} with one token`)
    }
    return { lead, branches }
  }

  /** Tokenized apart from its prompt, as TRL does in training. */
  private reply(said: string): number[] {
    return this.encode(this.render('?', 0, said).slice(this.render('?', 0).length))
  }

  private render(text: string, images: number, said?: string): string {
    const pictures = Array.from({ length: images }, () => ({ type: 'image' }))
    const turns = [
      { role: 'user', content: [...pictures, { type: 'text', text }] },
      ...(said ? [{ role: 'assistant', content: [{ type: 'text', text: said }] }] : []),
    ]
    return this.tokenizer.apply_chat_template(turns, {
      chat_template: this.facts.template,
      add_generation_prompt: !said,
      tokenize: false,
    })
  }

  private encode(text: string): number[] {
    return this.tokenizer.encode(text, { add_special_tokens: false })
  }
}

/** How many tokens all of the lists start with. */
export function commonLength([first = [], ...others]: number[][]): number {
  const differs = first.findIndex((token, at) => others.some((other) => other[at] !== token))
  return differs < 0 ? first.length : differs
}
