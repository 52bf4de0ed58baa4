export interface TemplateFixture {
  start: string
  user(text: string): string
  /** The header that the policy writes after. */
  assistant: string
  stop: string
  image: { placeholder: string; expanded: string }
}

/** How each family of policies writes a chat. */
export const TEMPLATES: Record<string, TemplateFixture> = {
  chatml: {
    start: '<|im_start|>system\nYou are helpful.<|im_end|>\n',
    user: (text) => `<|im_start|>user\n${text}<|im_end|>\n`,
    assistant: '<|im_start|>assistant\n',
    stop: '<|im_end|>',
    image: {
      placeholder: '<|vision_start|><|image_pad|><|vision_end|>',
      expanded: `<|vision_start|>${'<|image_pad|>'.repeat(64)}<|vision_end|>`,
    },
  },
  llama: {
    start: '<|begin_of_text|><|start_header_id|>system<|end_header_id|>\n\nBe kind.<|eot_id|>',
    user: (text) => `<|start_header_id|>user<|end_header_id|>\n\n${text}<|eot_id|>`,
    assistant: '<|start_header_id|>assistant<|end_header_id|>\n\n',
    stop: '<|eot_id|>',
    image: { placeholder: '<|image|>', expanded: '<|image|>' },
  },
  gemma: {
    start: '<bos>',
    user: (text) => `<start_of_turn>user\n${text}<end_of_turn>\n`,
    assistant: '<start_of_turn>model\n',
    stop: '<end_of_turn>',
    image: {
      placeholder: '<start_of_image>',
      expanded: `\n\n<start_of_image>${'<image_soft_token>'.repeat(256)}<end_of_image>\n\n`,
    },
  },
  mistral: {
    start: '<s>[SYSTEM_PROMPT]Be kind.[/SYSTEM_PROMPT]',
    user: (text) => `[INST] ${text} `,
    assistant: '[/INST]',
    stop: '</s>',
    image: { placeholder: '[IMG]', expanded: '[IMG][IMG][IMG_BREAK][IMG][IMG][IMG_END]' },
  },
  deepseek: {
    start: '<｜begin▁of▁sentence｜>Be kind.',
    user: (text) => `<｜User｜>${text}`,
    assistant: '<｜Assistant｜>',
    stop: '<｜end▁of▁sentence｜>',
    image: { placeholder: '<image>', expanded: '<image>'.repeat(32) },
  },
  phi: {
    start: '<|system|>\nBe kind.<|end|>\n',
    user: (text) => `<|user|>\n${text}<|end|>\n`,
    assistant: '<|assistant|>\n',
    stop: '<|end|>',
    image: { placeholder: '<|image_1|>', expanded: '<|image|>'.repeat(32) },
  },
}

/** The user's and the assistant's turns by turns, ending with the user's. */
export function render({ start, user, assistant, stop }: TemplateFixture, ...turns: string[]) {
  return start + turns.map((text, at) => (at % 2 ? text + stop : user(text) + assistant)).join('')
}
