import type { JudgeKind } from './kind.js'

/** Every `kind` that a config may name. */
export const JUDGE_KINDS: Record<string, JudgeKind> = {}
