import { compare, roundTo, tidy } from '../rounding.js'

interface MathFunction {
  arity: [min: number, max: number]
  apply(...values: number[]): number
}

const unary = (apply: (value: number) => number): MathFunction => ({ arity: [1, 1], apply })

export const FUNCTIONS: ReadonlyMap<string, MathFunction> = new Map<string, MathFunction>([
  ['abs', unary(Math.abs)],
  ['sqrt', unary(Math.sqrt)],
  ['exp', unary(Math.exp)],
  ['ln', unary(Math.log)],
  ['log10', unary(Math.log10)],
  ['log2', unary(Math.log2)],
  ['sin', unary(Math.sin)],
  ['cos', unary(Math.cos)],
  ['tan', unary(Math.tan)],
  ['atan', unary(Math.atan)],
  ['floor', unary((value) => Math.floor(tidy(value)))],
  ['ceil', unary((value) => Math.ceil(tidy(value)))],
  ['round', { arity: [1, 2], apply: roundTo }],
  ['pow', { arity: [2, 2], apply: Math.pow }],
  ['min', { arity: [2, Infinity], apply: Math.min }],
  ['max', { arity: [2, Infinity], apply: Math.max }],
  ['clamp', { arity: [3, 3], apply: (value, low, high) => Math.min(Math.max(value, low), high) }],
])

type Operator<Result> = (left: number, right: number) => Result

export const ARITHMETIC: Record<string, Operator<number>> = {
  '+': (left, right) => left + right,
  '-': (left, right) => (compare(left, right) === 0 ? 0 : left - right),
  '*': (left, right) => left * right,
  '/': (left, right) => left / right,
  '%': (left, right) => left - right * Math.floor(left / right),
  '**': (left, right) => left ** right,
}

export const COMPARISONS: Record<string, Operator<boolean>> = {
  '<': (left, right) => compare(left, right) < 0,
  '<=': (left, right) => compare(left, right) <= 0,
  '>': (left, right) => compare(left, right) > 0,
  '>=': (left, right) => compare(left, right) >= 0,
  '==': (left, right) => compare(left, right) === 0,
  '!=': (left, right) => compare(left, right) !== 0,
}
