/** What chat templates and data sets write where an image goes, before or after expansion. */
export const IMAGE_TOKEN = new RegExp(
  [
    String.raw`<\|(?:vision_start|vision_end|image_pad|image|image_\d+|image_start|image_end|(?:begin|end)_of_image|patch|tile_[xy]_separator)\|>`,
    '<(?:image|start_of_image|end_of_image|image_soft_token|image_placeholder|/?img|IMG_CONTEXT)>',
    String.raw`<(?:fake_token_around_image|global-img|row_\d+_col_\d+)>`,
    '<｜(?:deepseek_)?image｜>',
    String.raw`\[IMG(?:_BREAK|_END)?\]`,
  ].join('|'),
)

export function hasImagePlaceholder(text: string): boolean {
  return IMAGE_TOKEN.test(text)
}

/** Templates pad placeholders differently, so each run of them becomes one line break. */
export function withoutImagePlaceholders(text: string): string {
  if (!hasImagePlaceholder(text)) return text.trim()
  return text
    .split(IMAGE_TOKEN)
    .map((piece) => piece.trim())
    .filter(Boolean)
    .join('\n')
}
