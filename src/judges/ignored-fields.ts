import type { Case } from '../core/case.js'
import type { Warning } from '../core/warnings.js'

const OPTIONAL_FIELDS = [
  'options',
  'kind',
  'unit',
  'analyte',
  'tolerance',
  'calculator',
  'rubric',
] as const

export type OptionalField = (typeof OPTIONAL_FIELDS)[number]

/** A warning for each optional field that the case sets and the judge does not read. */
export function ignoredFields(judgedCase: Case, uses: readonly OptionalField[]): Warning[] {
  return OPTIONAL_FIELDS.filter(
    (field) => judgedCase[field] !== undefined && !uses.includes(field),
  ).map((field) => ({ code: 'field_ignored', message: `this judge ignores ${field}` }))
}
