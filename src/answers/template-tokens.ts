const ROLE = '(?:assistant|model|user|system)'

const TEMPLATE_TOKEN = new RegExp(
  [
    String.raw`<\|start_header_id\|>${ROLE}<\|end_header_id\|>`,
    String.raw`<\|im_start\|>${ROLE}(?=\s|<|$)`,
    String.raw`<start_of_turn>${ROLE}(?=\s|<|$)`,
    // Real tokens have no spaces, so a sentence cannot be hidden by dressing it as one.
    String.raw`<[|｜][\w▁]{1,24}[|｜]>`,
    '<(?:/?s|bos|eos|pad|start_of_turn|end_of_turn)>',
    String.raw`\[/?INST\]`,
  ].join('|'),
  'g',
)

/**
 * Text after an end-of-turn token stays, since a policy can write such a token as plain text. Each
 * token leaves a space, so that its neighbours cannot join into another token or another number.
 */
export function stripTemplateTokens(text: string): string {
  return text.replace(TEMPLATE_TOKEN, ' ')
}
