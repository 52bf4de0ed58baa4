export type Role = 'system' | 'user' | 'assistant' | 'tool'

export interface Turn {
  role: Role
  /** Where its header starts in the text. */
  start: number
  /** Where its header ends. It runs from here to the next turn. */
  contentStart: number
}

export interface ChatTemplate {
  name: string
  /** A turn's header. Its first group is a key of ROLES. */
  header: RegExp
}

const ROLES: Record<string, Role> = {
  system: 'system',
  developer: 'system',
  system_prompt: 'system',
  model_settings: 'system',
  available_tools: 'system',
  user: 'user',
  inst: 'user',
  assistant: 'assistant',
  model: 'assistant',
  '/inst': 'assistant',
  tool: 'tool',
  ipython: 'tool',
}

const ROLE = '(system|developer|user|assistant|model|tool|ipython)'

const TEMPLATES: ChatTemplate[] = Object.entries({
  'ChatML/Qwen': String.raw`<\|im_start\|> ?${ROLE}(?:\n|<\|im_sep\|>|$)`,
  'Llama 3': String.raw`<\|(?:start_header_id|header_start)\|>${ROLE}<\|(?:end_header_id|header_end)\|>\n{0,2}`,
  Gemma: String.raw`<start_of_turn> ?${ROLE}(?:\n|$)`,
  Mistral: String.raw`\[(/?INST|SYSTEM_PROMPT|MODEL_SETTINGS|AVAILABLE_TOOLS)\]`,
  DeepSeek: '<｜(System|User|Assistant)｜>',
  Phi: String.raw`<\|${ROLE}\|>\n?`,
}).map(([name, header]) => ({ name, header: new RegExp(header, 'g') }))

export const TEMPLATE_NAMES = TEMPLATES.map(({ name }) => name)

const STOP_TOKENS = [
  '<|im_end|>',
  '<|endoftext|>',
  '<|eot_id|>',
  '<|eom_id|>',
  '<|eot|>',
  '<|end_of_text|>',
  '<end_of_turn>',
  '<eos>',
  '<pad>',
  '</s>',
  '<｜end▁of▁sentence｜>',
  '<|end|>',
]

/** Looks like a special token of some template, known or not. */
export const SPECIAL_TOKEN =
  /<[|｜][\w▁:]{1,32}[|｜]?>|<\w{1,32}\|>|<(?:start|end)_of_\w{1,24}>|<(?:user|assistant)>/i

/** The one whose header comes first, so that a question which quotes another does not mislead. */
export function detectTemplate(text: string): ChatTemplate | undefined {
  return TEMPLATES.map((template) => ({ template, at: text.search(template.header) }))
    .filter(({ at }) => at >= 0)
    .sort((a, b) => a.at - b.at)[0]?.template
}

/** Lazily, so that a caller need never look at the headers that a policy has forged. */
export function* turnsOf(text: string, { header }: ChatTemplate): Generator<Turn> {
  for (const { 0: whole, 1: role = '', index } of text.matchAll(header)) {
    yield {
      role: ROLES[role.toLowerCase()] ?? 'user',
      start: index,
      contentStart: index + whole.length,
    }
  }
}

/** The end of a turn is the template's, not the speaker's. */
export function withoutStopTokens(text: string): string {
  let rest = text
  for (;;) {
    const trimmed = rest.trimEnd()
    const stop = STOP_TOKENS.find((token) => trimmed.endsWith(token))
    if (!stop) return rest
    rest = trimmed.slice(0, -stop.length)
  }
}
