import { ARITHMETIC, COMPARISONS, FUNCTIONS } from './functions.js'
import { ExpressionError, type Node, parseExpression } from './parse.js'

export type Value = number | boolean | string

export type Variable =
  | { type: 'number' | 'boolean' }
  | { type: 'choice'; options: readonly { key: string; value?: number | undefined }[] }

export interface Scope {
  has(name: string): boolean
  /** Throws for an optional input that was left out. */
  get(name: string): Value
}

export interface Expression {
  source: string
  type: 'number' | 'boolean'
  /** The variables that it reads. */
  names: string[]
  /** A condition gives 1 or 0. */
  evaluate(scope: Scope): number
}

/** A division by zero, the logarithm of a negative number or the like, wherever it arose. */
export class UndefinedResult extends Error {
  constructor(readonly names: string[]) {
    super('the result is undefined')
  }
}

type Term = Pick<Expression, 'type' | 'evaluate'>
type Binary = Extract<Node, { type: 'BinaryExpression' }>

const LOGICAL: Record<string, 'and' | 'or'> = { and: 'and', '&&': 'and', or: 'or', '||': 'or' }

/** Checks names and types once, and turns the tree into closures. Nothing is ever run as code. */
export function compileExpression(
  source: string,
  variables: ReadonlyMap<string, Variable>,
): Expression {
  const compiler = new Compiler(variables)
  const term = compiler.term(parseExpression(source))
  return { source, names: [...compiler.names], ...term }
}

class Compiler {
  readonly names = new Set<string>()

  constructor(private readonly variables: ReadonlyMap<string, Variable>) {}

  term(node: Node): Term {
    switch (node.type) {
      case 'Literal':
        return literal(node.value)
      case 'Identifier':
        return this.identifier(node.name)
      case 'Group':
        return this.term(node.argument)
      case 'UnaryExpression':
        return this.unary(node.operator, node.argument)
      case 'BinaryExpression':
        return this.binary(node)
      case 'CallExpression':
        return this.call(node.callee, node.arguments)
      case 'ConditionalExpression': {
        const test = this.condition(node.test)
        const [yes, no] = [this.term(node.consequent), this.term(node.alternate)]
        const type = yes.type === no.type ? yes.type : 'number'
        return { type, evaluate: (scope) => (test(scope) ? yes : no).evaluate(scope) }
      }
      default:
        throw new ExpressionError(
          'is not one expression of numbers, names, operators and functions',
        )
    }
  }

  private variable(name: string): Variable {
    const variable = this.variables.get(name)
    if (!variable) throw new ExpressionError(`${name} is not an input or an earlier step`)
    this.names.add(name)
    return variable
  }

  private identifier(name: string): Term {
    if (name === 'pi' && !this.variables.has(name)) return literal(Math.PI)
    const variable = this.variable(name)
    if (variable.type !== 'choice') {
      return { type: variable.type, evaluate: (scope) => Number(scope.get(name)) }
    }
    if (variable.options.some(({ value }) => value === undefined)) {
      throw new ExpressionError(`the options of ${name} have no values; write ${name} == 'option'`)
    }
    const values = new Map<Value, number | undefined>(
      variable.options.map(({ key, value }) => [key, value]),
    )
    return { type: 'number', evaluate: (scope) => values.get(scope.get(name)) as number }
  }

  private condition(node: Node): Term['evaluate'] {
    const { type, evaluate } = this.term(node)
    if (type !== 'boolean') throw new ExpressionError('has a number where a condition belongs')
    return evaluate
  }

  private unary(operator: string, argument: Node): Term {
    if (operator === 'not' || operator === '!') {
      const test = this.condition(argument)
      return truth((scope) => !test(scope))
    }
    if (operator !== '-' && operator !== '+') throw unknownOperator(operator)
    const { evaluate } = this.term(argument)
    return this.arithmetic(operator === '-' ? (scope) => -evaluate(scope) : evaluate)
  }

  private binary(node: Binary): Term {
    const { operator, left, right } = node
    if (operator in LOGICAL) {
      const [first, second] = [this.condition(left), this.condition(right)]
      return LOGICAL[operator] === 'and'
        ? truth((scope) => first(scope) && second(scope))
        : truth((scope) => first(scope) || second(scope))
    }
    if (left.type === 'UnaryExpression' && left.operator === 'not') {
      throw new ExpressionError(`write not (a ${operator} b) or (not a) ${operator} b`)
    }
    if (operator in COMPARISONS) return this.comparison(node)
    // jsep binds a sign tighter than a power; mathematics does not.
    if (operator === '**' && left.type === 'UnaryExpression') {
      return this.unary(left.operator, { ...node, left: left.argument })
    }
    const apply = ARITHMETIC[operator]
    if (!apply) throw unknownOperator(operator)
    const [first, second] = [this.term(left).evaluate, this.term(right).evaluate]
    return this.arithmetic((scope) => apply(first(scope), second(scope)))
  }

  private comparison({ operator, left, right }: Binary): Term {
    if (right.type === 'Literal' && typeof right.value === 'string') {
      return this.optionTest(left, operator, right.value)
    }
    if (left.type === 'BinaryExpression' && left.operator in COMPARISONS) {
      const rest: Binary = { type: 'BinaryExpression', operator, left: left.right, right }
      return this.binary({ type: 'BinaryExpression', operator: 'and', left, right: rest })
    }
    const holds = COMPARISONS[operator] as (left: number, right: number) => boolean
    const [first, second] = [this.term(left).evaluate, this.term(right).evaluate]
    return truth((scope) => holds(first(scope), second(scope)))
  }

  private optionTest(left: Node, operator: string, key: string): Term {
    const name = left.type === 'Identifier' ? left.name : undefined
    const variable = name ? this.variable(name) : undefined
    if (!name || variable?.type !== 'choice' || (operator !== '==' && operator !== '!=')) {
      throw misplacedText()
    }
    if (!variable.options.some((option) => option.key === key)) {
      throw new ExpressionError(`'${key}' is not an option of ${name}`)
    }
    return truth((scope) => (scope.get(name) === key) === (operator === '=='))
  }

  private call(callee: Node, parameters: Node[]): Term {
    const name = callee.type === 'Identifier' ? callee.name : ''
    if (name === 'given') {
      const [input] = parameters
      if (input?.type !== 'Identifier' || parameters.length > 1) {
        throw new ExpressionError('given() takes the name of one input')
      }
      this.variable(input.name)
      return truth((scope) => scope.has(input.name))
    }
    const known = FUNCTIONS.get(name)
    if (!known) {
      const names = [...FUNCTIONS.keys(), 'given'].join(', ')
      throw new ExpressionError(`unknown function ${name}; the functions are ${names}`)
    }
    if (parameters.length < known.arity[0] || parameters.length > known.arity[1]) {
      throw new ExpressionError(`${name}() cannot take ${parameters.length} arguments`)
    }
    const terms = parameters.map((parameter) => this.term(parameter))
    return this.arithmetic((scope) => known.apply(...terms.map((term) => term.evaluate(scope))))
  }

  /** Checked at every operation, since a later min() or comparison would hide the fault. */
  private arithmetic(calculate: (scope: Scope) => number): Term {
    return {
      type: 'number',
      evaluate: (scope) => {
        const value = calculate(scope)
        if (!Number.isFinite(value)) throw new UndefinedResult([...this.names])
        return value
      },
    }
  }
}

function literal(value: unknown): Term {
  if (typeof value === 'boolean') return truth(() => value)
  if (typeof value !== 'number') throw misplacedText()
  if (!Number.isFinite(value)) throw new ExpressionError('has a number that is too large')
  return { type: 'number', evaluate: () => value }
}

function truth(test: (scope: Scope) => boolean | number): Term {
  return { type: 'boolean', evaluate: (scope) => (test(scope) ? 1 : 0) }
}

function unknownOperator(operator: string): ExpressionError {
  const hint = operator === '^' ? '; a power is written **' : ''
  return new ExpressionError(`unknown operator ${operator}${hint}`)
}

function misplacedText(): ExpressionError {
  return new ExpressionError("quoted text belongs only in a test such as sex == 'female'")
}
