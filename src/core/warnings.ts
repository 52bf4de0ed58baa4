export const WARNING_CODES = [
  'unfinished',
  'conflicting_answers',
  'empty_response',
  'no_answer',
  'hedged',
  'wrong_unit',
  'too_long',
  'truncated',
  'image_ignored',
  'frames_ignored',
  'field_ignored',
  'unsupported_language',
  'read_in_parts',
  'order_sensitive',
] as const

export type WarningCode = (typeof WARNING_CODES)[number]

export interface Warning {
  code: WarningCode
  message: string
}
