import type { Warning } from './warnings.js'

export interface ReasoningMarker {
  open: string
  close: string
}

/** A policy's output, with its wrapping taken off. */
export interface PolicyResponse {
  /** As it was sent. Only the `format` judge reads it. */
  raw: string
  /** What a user would see: no chat-template tokens, leading reasoning or answer tags. */
  visible: string
  /** The `<answer>` block's content; without such a block, the same as `visible`. */
  answer: string
  /** Why it earns 0 whatever it says: it is empty or unfinished, or its answer blocks disagree. */
  forfeit?: Warning
}
