import type { Calculator } from '../calculator.js'
import { COMPARISONS } from '../expression/functions.js'
import { type Node, parseExpression } from '../expression/parse.js'

export interface Conditions {
  /** Its thresholds, bounds and tests that join several facts. A plain sum of items has none. */
  count: number
  /** By name, the values at which the rule changes. */
  thresholds: Map<string, number[]>
}

const BOUNDING = ['min', 'max', 'clamp']
const JOINING = ['and', 'or', '&&', '||']

export function findConditions({ steps, points, formula }: Calculator): Conditions {
  const found: Conditions = { count: 0, thresholds: new Map() }
  const record = (subject: string | undefined, threshold: number | undefined) => {
    if (subject === undefined || threshold === undefined) return
    found.thresholds.set(subject, [...(found.thresholds.get(subject) ?? []), threshold])
  }
  const compare = (operands: Node[]) => {
    found.count += 1
    const subject = operands.find((node) => node.type === 'Identifier')?.name
    for (const operand of operands) record(subject, numberIn(operand))
  }

  const expressions = [
    formula,
    ...steps.map((step) => step.formula),
    ...points.flatMap(({ when, of }) => [when, of]),
  ]
  for (const node of expressions.flatMap((each) =>
    each ? walk(parseExpression(each.source)) : [],
  )) {
    if (node.type === 'BinaryExpression') {
      if (node.operator in COMPARISONS) compare([lastOperand(node.left), node.right])
      else if (JOINING.includes(node.operator)) found.count += 1
    } else if (node.type === 'CallExpression' && node.callee.type === 'Identifier') {
      if (BOUNDING.includes(node.callee.name)) compare(node.arguments)
    }
  }
  for (const { of, bands = [] } of points) {
    found.count += Math.max(0, bands.length - 1)
    for (const { threshold } of bands) record(of?.source, threshold)
  }
  return found
}

/** In `1 < x <= 3`, the second comparison is about x. */
function lastOperand(node: Node): Node {
  return node.type === 'BinaryExpression' && node.operator in COMPARISONS ? node.right : node
}

function numberIn(node: Node): number | undefined {
  if (node.type === 'Literal') return typeof node.value === 'number' ? node.value : undefined
  if (node.type !== 'UnaryExpression' || node.operator !== '-') return undefined
  const magnitude = numberIn(node.argument)
  return magnitude && -magnitude
}

function walk(node: Node): Node[] {
  return [node, ...childrenOf(node).flatMap(walk)]
}

function childrenOf(node: Node): Node[] {
  switch (node.type) {
    case 'Group':
    case 'UnaryExpression':
      return [node.argument]
    case 'BinaryExpression':
      return [node.left, node.right]
    case 'ConditionalExpression':
      return [node.test, node.consequent, node.alternate]
    case 'CallExpression':
      return node.arguments
    default:
      return []
  }
}
