/** The start of what may be a tag or a special token. "<5 mg" and "p < 0.05" are neither. */
const TAG_START = /<(?=[\s\p{Cf}]{0,64}(?:[/|｜]|\w{1,40}\s{0,8}>)|\p{Cf}{0,64}[\p{L}_!?])/gu
/** Such as [INST] and [TOOL_CALLS]. */
const BRACKET_TOKEN_START = /\[(?=\/?[A-Za-z|][\w|]{2,40}\])/g
/** Servers fail on these, and nothing that a policy writes may be an error. */
const UNSENDABLE = /\p{Cs}|[^\P{Cc}\n\r\t]/gu

/** The same words, in which a tokenizer finds no special token and a model no tag of ours. */
export function inert(text: string): string {
  return text
    .replace(UNSENDABLE, '\ufffd')
    .replace(TAG_START, '&lt;')
    .replace(BRACKET_TOKEN_START, '[ ')
}

/** Nothing, for a text that is absent. */
export function quote(tag: string, text: string | undefined): string {
  return text ? `<${tag}>\n${inert(text)}\n</${tag}>` : ''
}
