import type { CalculatorLibrary } from '../medcalc/library.js'
import type { Baseline } from './baselines.js'
import type { Caller, Subject } from './calls/caller.js'
import type { Findings } from './findings.js'
import type { Item } from './item.js'
import type { EvalOptions } from './options.js'
import type { FigureKey, QuotedScore } from './report/report.js'
import type { Sheet } from './sheet.js'
import type { Source } from './source.js'

export interface Judged<Outcome> {
  subject: Subject
  /** As the subject saw it, after its condition. */
  item: Item
  outcome: Outcome
}

export interface Measuring {
  sheet: Sheet
  findings: Findings
  baselines: readonly Baseline[]
}

/** What is asked about each item, and what is made of the replies. */
export interface Task<Outcome = unknown> {
  /** For runs that name no judge. By default, the service's own default. */
  defaultJudge?: string
  /** Sees each item before any is judged. */
  observe?(item: Item): void
  /** Called once every item has been seen. */
  headline(): FigureKey
  /** Where answers are graded: the models that wrote them. */
  authors?(): string[]
  /** What a reader of the headline must know. */
  notes?(): string[]
  /** Called to judge, and again to read the replies back, so it must make the same calls. */
  ask(item: Item, caller: Caller): Promise<Outcome>
  measure(item: Item, judged: Judged<Outcome>[], measuring: Measuring): void
}

export interface Evaluation {
  items: AsyncIterable<Item>
  task: Task
  /** The headline also gets Wilson intervals, as in the benchmark's paper. */
  wilson?: boolean
  quoted?: QuotedScore[]
}

export interface EvalKind {
  summary: string
  /** Those of the options that only some kinds take. */
  takes: readonly (keyof EvalOptions)[]
  plan(source: Source, calculators: CalculatorLibrary): Evaluation | Promise<Evaluation>
}
