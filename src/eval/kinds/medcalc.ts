import { LRUCache } from 'lru-cache'
import { MedjudgeError } from '../../core/errors.js'
import { hashValue } from '../../core/hash.js'
import { isRecord } from '../../core/json.js'
import type { Calculator } from '../../medcalc/calculator.js'
import { evaluate } from '../../medcalc/evaluate.js'
import type { CalculatorLibrary } from '../../medcalc/library.js'
import { MEDCALC_BENCH_IDS } from '../../medcalc/medcalc-bench/calculator-ids.js'
import { callFromEntities } from '../../medcalc/medcalc-bench/entities.js'
import type { Item } from '../item.js'
import type { RowContext, Source } from '../source.js'
import { FROM_FILE } from '../subjects.js'
import type { Row } from '../tables/row.js'
import type { EvalKind } from '../task.js'
import { type Exam, GradingTask } from '../tasks/grading.js'
import { ANSWER_FIELDS, withAnswerFiles, withInlineAnswer } from './answer-files.js'
import { CASE_FIELDS, readCase } from './case-columns.js'
import { fitsLabel, type Label, readBenchLabel } from './medcalc-labels.js'

const FIELDS = {
  ...CASE_FIELDS,
  ...ANSWER_FIELDS,
  id: ['row_number', 'unique_id', 'row', 'extra_info.index', ...CASE_FIELDS.id],
  reference: ['ground_truth_answer', 'label', ...CASE_FIELDS.reference],
  calculator: ['extra_info.calculator'],
  calculator_id: [],
  note: ['patient_note'],
  entities: ['relevant_entities'],
  lower: ['lower_limit'],
  upper: ['upper_limit'],
}

const ENDINGS: Record<string, string> = {
  date: ', as month/day/year',
  'gestational-age': ', in weeks and days',
}

export const medcalcKind: EvalKind = {
  summary: "MedCalc-Bench, or generated cases: a model's answers are graded",
  takes: ['answers', 'models'],
  plan(source, calculators) {
    const read = (row: Row, context: RowContext) => {
      const reader = row.has('calculator_id') ? readBenchRow : readGenerated
      return withInlineAnswer(reader(row, context, { source, calculators }), row)
    }
    const items = withAnswerFiles(
      source.rows(source.options.path, { fields: FIELDS, read }),
      source,
    )
    return { items, task: new GradingTask(calculationExam(), source.options) }
  },
}

interface Reading {
  source: Source
  calculators: CalculatorLibrary
}

function readBenchRow(row: Row, context: RowContext, { source, calculators }: Reading): Item {
  const benchId = row.number('calculator_id') ?? row.missing('calculator_id')
  const id = MEDCALC_BENCH_IDS.get(benchId)
  if (!id) throw row.fault('calculator_id', "is not one of MedCalc-Bench's 55")
  const calculator = calculators.get(id)
  const label = readBenchLabel(row, calculator)
  const item = readCase(row, context, source, label)
  const note = row.text('note')
  if (!note && source.options.models.length > 0) row.missing('note')
  const asked = note ? `${note}\n\n${item.question}` : item.question
  return {
    ...item,
    // Every note of a calculator comes with the same question.
    resampleKey: source.options.resampleBy ? item.resampleKey : hashValue([id, note ?? item.id]),
    slices: { ...slicesOf(calculator), ...item.slices },
    extra: {
      shown: note ? `${item.question}\n\n${note}` : item.question,
      prompt: `${asked}\n\nWork it out, then put the final answer in \\boxed{}${ENDINGS[label.kind ?? ''] ?? ''}.`,
      ...recompute(row, benchId, { calculator, label }),
    },
  }
}

/** Rows of `medjudge cases`, in either of its formats. */
function readGenerated(row: Row, context: RowContext, { source, calculators }: Reading): Item {
  const item = readCase(row, context, source)
  if (item.fields.reference === undefined && !item.fields.calculator) row.missing('reference')
  const named = item.fields.calculator ?? row.value('calculator')
  const id = String((isRecord(named) ? named.id : named) ?? '(unknown)')
  const slices = calculators.has(id) ? slicesOf(calculators.get(id)) : { calculator: id }
  return { ...item, slices: { ...slices, ...item.slices } }
}

function slicesOf({ id, specialty, type }: Calculator) {
  return { type, specialty, calculator: id }
}

/** Our calculator's result on the row's own entities. A row that it cannot take goes unchecked. */
function recompute(
  row: Row,
  benchId: number,
  { calculator, label }: { calculator: Calculator; label: Label },
): Item['extra'] {
  const entities = row.value('entities')
  if (entities === undefined) return {}
  try {
    const { value, text } = evaluate(calculator, callFromEntities(benchId, entities).inputs)
    return { computed: text, contradicted: Number(!fitsLabel(value, label)) }
  } catch (error) {
    if (error instanceof MedjudgeError) return { unchecked: error.message }
    throw error
  }
}

function calculationExam(): Exam {
  const lastLabels = new LRUCache<string, { key: string; reference: unknown }[]>({ max: 4096 })
  return {
    defaultJudge: 'calculation',
    prompt: ({ extra, question }) => ({ text: String(extra?.prompt ?? question) }),
    // Chance is to answer with the label of the calculator's previous question.
    baselines({ slices: { calculator = '' }, fields, resampleKey: key }) {
      // A file may hold one question many times, with several models' answers.
      const other = lastLabels.get(calculator)?.find((label) => label.key !== key)
      lastLabels.set(calculator, [{ key, reference: fields.reference }, ...(other ? [other] : [])])
      return [['chance', Number(other !== undefined && fitsLabel(other.reference, fields))]]
    },
    measure({ extra = {}, place, slices, fields }, grades, { sheet, findings }) {
      const { contradicted, computed, unchecked } = extra
      const row = { place, calculator: slices.calculator ?? '', label: String(fields.reference) }
      if (unchecked) findings.list('unchecked', { ...row, cause: String(unchecked) })
      if (contradicted === undefined) return
      sheet.record('contradicted_labels', [[FROM_FILE.labels, Number(contradicted)]])
      if (contradicted) findings.list('contradicted', { ...row, computed: String(computed) })
      else sheet.record('confirmed_accuracy', grades)
    },
  }
}
