import { MedjudgeError } from '../../src/core/errors.js'
import { evaluate } from '../../src/medcalc/evaluate.js'
import { builtinCalculators } from '../../src/medcalc/load.js'
import type { Call } from './translation.js'
import type { Vector } from './vectors.js'

export const VERDICTS = [
  'agrees',
  'vector is wrong',
  'other variant',
  'impossible input',
  'not covered',
  'unexplained',
] as const

export type Verdict = (typeof VERDICTS)[number]

/** A disagreement that was settled from the primary formula. */
export interface Ruling {
  verdict: Extract<Verdict, 'vector is wrong' | 'other variant' | 'impossible input'>
  reason: string
  /** By vector, the right result, or `refused`. A ruling holds only while we give that result. */
  results: Record<string, number | 'refused'>
}

export interface Finding {
  vector: Vector
  verdict: Verdict
  /** Our result, or the error. */
  ours?: number | string
  reason?: string
}

interface Result {
  value: number | string
  refused: boolean
}

export function compareVectors(vectors: Vector[], rulings: Ruling[]): Finding[] {
  const precision = printedDecimals(vectors)
  return vectors.map((vector): Finding => {
    if (typeof vector.call === 'string') {
      return { vector, verdict: 'not covered', reason: vector.call }
    }
    const { value: ours, refused } = calculate(vector.call)
    const ruling = rulings.find(({ results }) => vector.id in results)
    const wanted = ruling?.results[vector.id] ?? vector.expected
    const decimals = Math.max(precision.get(vector.calculator) ?? 0, decimalsOf(wanted))
    const holds = refused ? wanted === 'refused' : agrees(ours, wanted, decimals)
    if (!holds) return { vector, verdict: 'unexplained', ours }
    return { vector, verdict: ruling?.verdict ?? 'agrees', ours, reason: ruling?.reason }
  })
}

function calculate({ id, inputs, report }: Call): Result {
  try {
    const { value } = evaluate(builtinCalculators().get(id), inputs)
    return { value: report && typeof value === 'number' ? report(value) : value, refused: false }
  } catch (error) {
    if (!(error instanceof MedjudgeError)) throw error
    return { value: error.message, refused: true }
  }
}

/** Taken over all of a calculator's vectors, since 12.00 is stored as 12. */
function printedDecimals(vectors: Vector[]): Map<string, number> {
  const decimals = new Map<string, number>()
  for (const { calculator, expected } of vectors) {
    decimals.set(calculator, Math.max(decimalsOf(expected), decimals.get(calculator) ?? 0))
  }
  return decimals
}

function decimalsOf(value: number | string): number {
  return String(value).split('.')[1]?.length ?? 0
}

function agrees(ours: number | string, wanted: number | string, decimals: number): boolean {
  if (typeof ours === 'string' || typeof wanted === 'string') return ours === wanted
  return Math.abs(ours - wanted) <= 0.5000001 * 10 ** -decimals
}
