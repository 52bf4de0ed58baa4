import { FIELDS, type Field, type InputFormat, type Template } from './contract.js'

const PLACEHOLDER = new RegExp(`\\{(${FIELDS.join('|')})\\}`)
/** Stands for a placeholder while a chat template runs, which may write braces of its own. */
const STAND_IN = new RegExp(`\ufdd2(${FIELDS.join('|')})\ufdd3`)
/** Llama 3's own default. Its template would otherwise write today's date, and move scores daily. */
const FIXED_DATE = '26 Jul 2024'

export interface ChatTemplate {
  source: string
  /** Such as `bos_token`. */
  variables: Record<string, string>
}

export function textFormat(templates: string[]): InputFormat {
  return { templates: templates.map((text) => split(text, PLACEHOLDER)), framed: true }
}

/** Runs the model's template once, on placeholders, so that no case's text ever reaches Jinja. */
export async function chatFormat(turns: string[], chat: ChatTemplate): Promise<InputFormat> {
  const { Template: Jinja } = await import('@huggingface/jinja')
  const messages = turns.map((text, at) => ({
    role: ['system', 'user', 'assistant'].at(at - turns.length),
    content: text.replace(new RegExp(PLACEHOLDER, 'g'), '\ufdd2$1\ufdd3'),
  }))
  const variables = { ...chat.variables, add_generation_prompt: false, date_string: FIXED_DATE }
  const source = chat.source.replace(/\r\n/g, '\n')
  const template = split(new Jinja(source).render({ ...variables, messages }), STAND_IN)
  const format = { templates: [template], framed: false }
  const lost = FIELDS.find((field) => holds(textFormat(turns), field) && !holds(format, field))
  if (lost) throw new Error(`it leaves out the ${lost}`)
  return format
}

export function holds({ templates }: InputFormat, field: Field): boolean {
  return templates.flat().some((part) => typeof part !== 'string' && part.field === field)
}

function split(text: string, placeholder: RegExp): Template {
  return text
    .split(placeholder)
    .map((part, at) => (at % 2 === 0 ? part : { field: part as Field }))
    .filter((part) => part !== '')
}
