import type { Question } from '../../inference/vlm/jobs.js'
import type { Field } from '../generative/model.js'
import { answerWith } from '../generative/prompts.js'

/** Each field is asked by itself, so no verdict depends on another. Its name ends the question. */
export function questionsOf(fields: readonly Field[]): Question[] {
  return fields.map((field) => ({
    ending: `\n\n${answerWith(field)}${fields.length > 1 ? `, for ${field.key}` : ''}.`,
    choices: field.choices.map(String),
  }))
}
