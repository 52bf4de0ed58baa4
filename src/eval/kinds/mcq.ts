import { fieldError } from '../../core/parse.js'
import type { Item } from '../item.js'
import type { RowContext, Source } from '../source.js'
import { labelOfBest } from '../statistics/ranking.js'
import type { Row } from '../tables/row.js'
import type { EvalKind, Evaluation } from '../task.js'
import { type Exam, GradingTask } from '../tasks/grading.js'
import { each } from '../tasks/group-scores.js'
import { guesses, OptionsTask, rightOptions } from '../tasks/options.js'
import { withAnswerFiles } from './answer-files.js'
import { CHOICE_FIELDS, readChoice, withOptions } from './choice-rows.js'

const CHOICE_EXAM: Exam = {
  defaultJudge: 'choice',
  prompt: (item) => ({
    text: `${withOptions(item)}

Choose the one best option. Left and right are the patient's, unless the question says otherwise. End your reply with the option's letter in curly brackets, such as {A}.`,
  }),
  baselines: (item, measuring) =>
    each(guesses(item, measuring), (scores) => labelOfBest(rightOptions(item), scores)),
}

export const mcqKind: EvalKind = {
  summary: "multiple choice: a judge ranks the options, or a model's answers are graded",
  takes: ['answers', 'models', 'sorter', 'showReference'],
  plan: (source) =>
    planChoices(source, source.options.path, (row, context) => readChoice(row, context, source)),
}

/** With answers from anywhere they are graded; with none, the judge ranks the options. */
export async function planChoices(
  source: Source,
  path: string,
  readRow: (row: Row, context: RowContext) => Item,
): Promise<Evaluation> {
  const { options } = source
  const isAsked = options.models.length > 0
  const read = (row: Row, context: RowContext) => {
    const isAnswered = options.answers.length > 0 || row.has('response')
    return readRow(row, { ...context, imagesOptional: isAnswered && !isAsked && !options.sorter })
  }
  const rows = source.rows(path, { fields: CHOICE_FIELDS, read })
  // A file without a good row throws, so there is a first.
  const first = (await rows.next()).value as Item
  async function* items() {
    try {
      yield first
      yield* rows
    } finally {
      await rows.return(undefined)
    }
  }
  const isGraded = isAsked || options.answers.length > 0 || first.answers !== undefined
  if (isGraded ? options.showReference : options.sorter) {
    const [flag, use] = isGraded
      ? ['--show-reference', 'a judge ranks options']
      : ['--sorter-model', 'answers are graded']
    throw fieldError('invalid_request', flag, `applies only when ${use}`)
  }
  if (!isGraded) return { items: items(), task: new OptionsTask(options) }
  return { items: withAnswerFiles(items(), source), task: new GradingTask(CHOICE_EXAM, options) }
}
