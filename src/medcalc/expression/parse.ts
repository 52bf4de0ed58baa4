import jsep from 'jsep'

/** The part of jsep's tree that formulas may use, with parentheses kept. */
export type Node =
  | { type: 'Literal'; value: unknown }
  | { type: 'Identifier'; name: string }
  | { type: 'Group'; argument: Node }
  | { type: 'UnaryExpression'; operator: string; argument: Node }
  | { type: 'BinaryExpression'; operator: string; left: Node; right: Node }
  | { type: 'ConditionalExpression'; test: Node; consequent: Node; alternate: Node }
  | { type: 'CallExpression'; callee: Node; arguments: Node[] }

export class ExpressionError extends Error {}

const MAX_LENGTH = 2000

jsep.addBinaryOp('or', 1)
jsep.addBinaryOp('and', 2)
jsep.addUnaryOp('not')
// jsep forgets parentheses, but (-x) ** 2 must differ from -x ** 2, and (a < b) < c from a < b < c.
jsep.hooks.add('gobble-token', function keepGroup(env) {
  if (this.char === '(') env.node = { type: 'Group', argument: this.gobbleGroup() }
})

export function parseExpression(source: string): Node {
  if (source.length > MAX_LENGTH) {
    throw new ExpressionError(`is longer than ${MAX_LENGTH} characters; split it into steps`)
  }
  try {
    return jsep(source) as Node
  } catch (error) {
    throw new ExpressionError((error as Error).message)
  }
}
