import { fieldError } from '../../core/parse.js'
import type { BriefScore, Caller } from '../calls/caller.js'
import type { ChatPrompt } from '../calls/chat.js'
import { shorten } from '../findings.js'
import type { Item } from '../item.js'
import type { EvalOptions } from '../options.js'
import type { Observations } from '../sheet.js'
import { FROM_FILE } from '../subjects.js'
import type { Judged, Measuring, Task } from '../task.js'
import { ERROR_KINDS, sortError } from './error-kinds.js'
import { hasNoAnswer } from './group-scores.js'

/** The author of answers that stand in the questions' own file. */
export const INLINE_AUTHOR = 'answers'

export interface Graded {
  /** Absent if the model gave none, and `score` also if it could not be graded. */
  text?: string
  score?: BriefScore | undefined
  errorKind?: string | undefined
}

/** What differs between multiple choice and calculations. */
export interface Exam {
  defaultJudge: string
  prompt(item: Item): Omit<ChatPrompt, 'images'>
  /** Each baseline's credit. Called once for each item, in order. */
  baselines(item: Item, measuring: Measuring): Observations
  /** Figures of its own, given each subject's grade. */
  measure?(item: Item, grades: Observations, measuring: Measuring): void
}

/** Models' answers, from files or an endpoint, are graded by a judge against the reference. */
export class GradingTask implements Task<Graded> {
  readonly defaultJudge: string
  private readonly answered = new Map<string, number>()
  private questions = 0

  constructor(
    private readonly exam: Exam,
    private readonly options: EvalOptions,
  ) {
    this.defaultJudge = exam.defaultJudge
    const { conditions, models } = options
    const isIdle = conditions.some(
      (each) => each.includes('reference') || (each.includes('images') && models.length === 0),
    )
    if (isIdle) {
      const cause = 'where answers are graded, only the images of an endpoint can be changed'
      throw fieldError('invalid_request', '--conditions', cause)
    }
  }

  observe({ answers = {} }: Item): void {
    this.questions += 1
    for (const author of Object.keys(answers)) {
      this.answered.set(author, (this.answered.get(author) ?? 0) + 1)
    }
  }

  notes(): string[] {
    return [...this.answered]
      .filter(([, count]) => count < this.questions)
      .map(
        ([author, count]) =>
          `${author} covers ${count} of ${this.questions} questions; the rest count as wrong.`,
      )
  }

  headline() {
    return { measure: 'accuracy' } as const
  }

  authors(): string[] {
    const authors = [...this.answered.keys(), ...this.options.models.map(({ model }) => model)]
    if (authors.length > 0) return authors
    const cause =
      'no answers to grade; give --answers, or --endpoint and --model, or a response column'
    throw fieldError('invalid_request', this.options.path, cause)
  }

  async ask(item: Item, caller: Caller): Promise<Graded> {
    const text = await this.answer(item, caller)
    if (text === undefined) return {}
    const [score] = (await caller.score({ ...item, images: [] }, [text])) ?? []
    const { sorter } = this.options
    if (!sorter || !score || isRight(score)) return { text, score }
    const errorKind = hasNoAnswer(score)
      ? 'no answer'
      : await sortError({ item, text, asked: this.exam.prompt(item).text }, sorter, caller)
    return { text, score, errorKind }
  }

  measure(item: Item, judged: Judged<Graded>[], measuring: Measuring): void {
    const { sheet } = measuring
    const all = (value: (graded: Graded) => number | undefined) =>
      judged.map(({ subject, outcome }) => [subject.name, value(outcome)] as const)
    const grades = all(({ score }) => Number(score !== undefined && isRight(score)))
    const stored = item.extra?.stored as number | undefined
    const compared = [
      ...grades,
      [FROM_FILE.stored, stored] as const,
      ...this.exam.baselines(item, measuring),
    ]
    sheet.record('accuracy', compared, { slices: item.slices })
    sheet.record(
      'no_answer',
      all(({ score }) => score && Number(hasNoAnswer(score))),
    )
    sheet.record(
      'not_answered',
      all(({ score }) => Number(!score)),
    )
    if (this.options.sorter) {
      for (const aspect of [...Object.keys(ERROR_KINDS), 'no answer']) {
        const share = ({ errorKind }: Graded) =>
          errorKind ? Number(errorKind === aspect) : undefined
        sheet.record('error_kind', all(share), { aspect })
      }
    }
    this.exam.measure?.(item, grades, measuring)
    for (const each of judged) noteAnswer(each, measuring)
  }

  private async answer(item: Item, caller: Caller): Promise<string | undefined> {
    const { author = '' } = caller.subject
    const endpoint = this.options.models.find(({ model }) => model === author)
    if (!endpoint)
      return item.answers && Object.hasOwn(item.answers, author) ? item.answers[author] : undefined
    const prompt = { ...this.exam.prompt(item), images: item.images }
    const reply = await caller.chat(item, { endpoint, prompt }, (whole) => whole)
    if (reply?.cutOff) caller.count(['token_limit'])
    return reply?.text
  }
}

function isRight({ reward }: BriefScore): boolean {
  return reward >= 0.5
}

function noteAnswer({ subject, item, outcome }: Judged<Graded>, { sheet, findings }: Measuring) {
  const { text = '', score, errorKind } = outcome
  if (!score) return
  const read = score.extracted === undefined ? '' : `read as ${score.extracted ?? 'no answer'}`
  const stored = item.extra?.stored
  if (stored !== undefined && subject.author === INLINE_AUTHOR) {
    const agrees = Boolean(stored) === isRight(score)
    sheet.record('stored_agreement', [[subject.name, Number(agrees)]])
    if (!agrees) {
      findings.list('regraded', {
        place: item.place,
        judge: subject.judge.name,
        answer: shorten(text, 200),
        read: String(score.extracted ?? ''),
        reference: String(item.fields.reference),
        stored: stored ? 'right' : 'wrong',
      })
    }
  }
  if (isRight(score)) return
  const title = [read, errorKind && `${errorKind} (model-labelled)`].filter(Boolean).join('; ')
  const shown = { ...item, question: String(item.extra?.shown ?? item.question) }
  findings.miss(shown, {
    subject: subject.name,
    severity: severityOf(item, score),
    responses: [{ title, text }],
  })
}

/** A number is worse the further off it is. A committed wrong answer is worse than none. */
function severityOf({ fields }: Item, score: BriefScore): number {
  const [wanted, given] = [Number(fields.reference), score.extracted]
  if (typeof given !== 'number' || !Number.isFinite(wanted)) return hasNoAnswer(score) ? 0 : 0.5
  const gap = Math.abs(given - wanted)
  return gap / (gap + Math.abs(wanted) + 1)
}
