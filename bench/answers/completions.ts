import { join } from 'node:path'
import { readLines } from '../../src/core/text-file.js'

/** A model's real output, as a case, with the verdict of the benchmark that collected it. */
export interface Completion {
  /** The set and the row's index in its file, such as `mcq:12`. */
  id: string
  fields: Record<string, unknown>
  response: string
  upstreamCorrect: boolean
  upstreamParsed: boolean
  /** The letter that upstream read, where it says. */
  upstreamLetter?: string | undefined
  /** Odd rows. The reader was developed on the even ones, but for two later fixes. */
  heldOut: boolean
}

interface ChoiceRow {
  dataset: string
  options: Record<string, string>
  gold: string
  completion: string
  upstream_pred: string | null
  upstream_correct: boolean
}

interface CalculationRow {
  calculator_id: string
  llm_answer: string
  llm_explanation: string | null
  llm_thinking: string | null
  gold: string
  upstream_result: string
  harness_error: boolean
}

/** MedCalc-Bench's calculators that its checker grades as scores, dates and weeks with days. */
const KINDS: Record<string, number[]> = {
  integer: [4, 15, 16, 17, 18, 20, 21, 25, 27, 28, 29, 32, 33, 36, 43, 45, 48, 51],
  date: [13, 68],
  'gestational-age': [69],
}

export async function loadCompletions(folder: string) {
  const choices = await readRows<ChoiceRow>(join(folder, 'mcq_completions.jsonl.gz'))
  const calculations = await readRows<CalculationRow>(join(folder, 'medcalc_completions.jsonl.gz'))
  return {
    choice: choices.map(choiceCompletion),
    calculation: calculations.map((row, index) => calculationCompletion(row, index)),
    /** The same rows with the answer field withheld, so that the result must be found in prose. */
    explanation: calculations.flatMap((row, index) => {
      const prose = row.llm_explanation ?? ''
      if (row.harness_error || prose.length < 100) return []
      const completion = calculationCompletion(row, index)
      return { ...completion, id: `explanation:${index}`, response: prose }
    }),
  }
}

function choiceCompletion(row: ChoiceRow, index: number): Completion {
  return {
    id: `choice:${index}`,
    fields: { judge: 'choice', reference: `(${row.gold})`, options: row.options },
    response: row.completion,
    upstreamCorrect: row.upstream_correct,
    upstreamLetter: row.upstream_pred ?? undefined,
    // The MedMCQA rows carry a verdict but never a letter.
    upstreamParsed: row.upstream_pred !== null || row.dataset.startsWith('MedMCQA'),
    heldOut: index % 2 === 1,
  }
}

/** Upstream stored each JSON reply split into its fields, so this puts it together again. */
function calculationCompletion(row: CalculationRow, index: number): Completion {
  const [kind = 'decimal'] =
    Object.entries(KINDS).find(([, ids]) => ids.includes(Number(row.calculator_id))) ?? []
  const reply = JSON.stringify({
    step_by_step_thinking: row.llm_explanation,
    answer: row.llm_answer,
  })
  const thinking = row.llm_thinking?.replace(/<\/?think>/g, '')
  return {
    id: `calculation:${index}`,
    fields: { judge: 'calculation', reference: row.gold, kind },
    response: thinking ? `<think>${thinking}</think>${reply}` : reply,
    upstreamCorrect: row.upstream_result === 'Correct',
    upstreamParsed: !row.harness_error,
    heldOut: index % 2 === 1,
  }
}

async function readRows<Row>(path: string): Promise<Row[]> {
  const rows: Row[] = []
  for await (const { text } of readLines(path)) if (text.trim()) rows.push(JSON.parse(text))
  return rows
}
