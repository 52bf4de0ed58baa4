import type { Case } from '../../core/case.js'
import { fieldError } from '../../core/parse.js'
import type { PolicyResponse } from '../../core/response.js'
import type { Score, Verdict } from '../../core/score.js'
import { forfeitScore } from '../forfeit.js'
import type { Judge, JudgeContext, Pair, Scorer } from '../judge.js'
import { type AspectRule, MATCH_ASPECT, rewardOf } from './aspects.js'
import { type Brief, briefOf } from './brief.js'
import { expectation, type JudgeModel, type Ruling, WindowExceeded } from './model.js'
import { verdictOfOrders } from './pairwise.js'
import {
  COMPARE_PROMPT,
  comparingTask,
  GRADES,
  gradingTask,
  MATCH_PROMPT,
  matchingTask,
  SCORE_PROMPT,
  type Task,
  writePrompt,
} from './prompts.js'
import { rubricScore } from './rubric.js'
import { aspectRules, type GenerativeSettings } from './settings.js'
import { forfeitOf, type Passage, passageOf, readInWindows } from './windows.js'

/** Raise it with any change in this folder that can move a score, but for the texts hashed below. */
const REVISION = 1
const GRADE_VALUES = GRADES.map((grade) => grade / (GRADES.length - 1))

/** The judging that generative kinds share. A kind supplies the model, and what is known of it. */
export function generativeJudge(
  model: JudgeModel,
  settings: GenerativeSettings,
): Pick<Judge, 'aspects' | 'fingerprint' | 'open' | 'compare'> {
  const judge = new GenerativeJudge(model, settings)
  // A prompt of the operator's own would be bypassed by comparing with ours.
  const byDefault = settings.prompt && !settings.compare_prompt ? 'scores' : 'pairwise'
  const isPairwise = settings.preset !== 'match' && (settings.compare ?? byDefault) === 'pairwise'
  return {
    aspects: judge.rules.map(({ name }) => name),
    fingerprint: JSON.stringify([REVISION, judge.rules, judge.template, judge.pairTemplate]),
    open: (judgedCase, context) => judge.open(judgedCase, context),
    ...(isPairwise ? { compare: judge.compare.bind(judge) } : {}),
  }
}

class GenerativeJudge {
  readonly rules: readonly AspectRule[]
  readonly template: string
  readonly pairTemplate: string
  private readonly isMatch: boolean

  constructor(
    private readonly model: JudgeModel,
    private readonly settings: GenerativeSettings,
  ) {
    this.isMatch = settings.preset === 'match'
    this.rules = aspectRules(settings)
    this.template = settings.prompt ?? (this.isMatch ? MATCH_PROMPT : SCORE_PROMPT)
    this.pairTemplate = settings.compare_prompt ?? COMPARE_PROMPT
  }

  async open(judgedCase: Case, context: JudgeContext): Promise<Scorer> {
    const { rules, template, isMatch } = this
    if (isMatch && judgedCase.references.length === 0) {
      throw fieldError('invalid_request', 'reference', 'is required by this judge')
    }
    const brief = await this.brief(judgedCase, template)
    const rubric = isMatch ? undefined : judgedCase.rubric
    const task = isMatch ? matchingTask(MATCH_ASPECT) : gradingTask(rules, rubric)
    const names = rules.map(({ name }) => name)

    return async (response): Promise<Score> => {
      const forfeit = forfeitOf(response, this.settings.max_response_chars)
      if (forfeit) return forfeitScore(names, forfeit)
      const passage = isMatch ? { text: response.answer } : passageOf(response)
      const { results, warnings, truncated } = await readInWindows(
        { question: brief.question, passage },
        (question, part) =>
          this.ask(template, { task, brief: { ...brief, question }, context }, { response: part }),
      )
      const worst = (name: string) =>
        Math.min(...results.map((part) => expectation(part, name, isMatch ? [1, 0] : GRADE_VALUES)))
      const aspects = Object.fromEntries(names.map((name) => [name, worst(name)]))
      const reason = results.flatMap((part) => part.reason ?? []).join('\n\n')
      return {
        reward: rewardOf(rules, aspects),
        aspects,
        truncated,
        warnings: [...warnings, ...brief.warnings],
        ...(rubric && rubricScore(rubric, results)),
        ...(reason && { reason }),
        judged: passage.text,
      }
    }
  }

  async compare(judgedCase: Case, pair: Pair, context: JudgeContext) {
    const isUnread = (response: PolicyResponse) =>
      forfeitOf(response, this.settings.max_response_chars)
    const [a, b] = pair.map(passageOf) as [Passage, Passage]
    const areEqual = a.text === b.text && a.finalAnswer === b.finalAnswer
    if (judgedCase.rubric || areEqual || pair.some(isUnread)) return undefined

    const brief = await this.brief(judgedCase, this.pairTemplate)
    const asking = { task: comparingTask(this.rules), brief, context }
    const inOrder = (response_a: Passage, response_b: Passage) =>
      this.ask(this.pairTemplate, asking, { response_a, response_b })
    const orders = [inOrder(a, b), inOrder(b, a)] as const
    // Both end first, so that no call outlives its request's deadline.
    await Promise.allSettled(orders)
    try {
      const verdict = verdictOfOrders(this.rules, await Promise.all(orders))
      return { ...verdict, warnings: [...verdict.warnings, ...brief.warnings] } satisfies Verdict
    } catch (error) {
      if (error instanceof WindowExceeded) return undefined
      throw error
    }
  }

  private async brief(judgedCase: Case, template: string): Promise<Brief> {
    const brief = briefOf(judgedCase, {
      question: template.includes('{question}'),
      reference: template.includes('{reference}'),
      images: this.settings.images ?? !this.isMatch,
      rubric: !this.isMatch,
    })
    brief.warnings.push(...(await this.model.checkImages(brief.images)))
    return brief
  }

  private ask(
    template: string,
    { task, brief, context }: { task: Task; brief: Brief; context: JudgeContext },
    responses: Record<string, Passage>,
  ): Promise<Ruling> {
    const text = () => writePrompt(template, { task, brief, responses })
    const reason = this.settings.reason ?? !this.isMatch
    const { signal, explain = false } = context
    const inquiry = { text, images: brief.images, fields: task.fields, reason, explain }
    return this.model.ask(inquiry, signal)
  }
}
