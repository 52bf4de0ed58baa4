import { fieldError, shortName } from '../core/parse.js'
import { type Calculator, type Input, isRequired } from './calculator.js'
import { isoDate } from './dates.js'
import type { Scope, Value } from './expression/compile.js'
import { readInput } from './read-input.js'
import { forDisplay } from './rounding.js'

/** The values of one calculation: the checked inputs, then each step as it is worked out. */
export class Patient implements Scope {
  /** Inputs that were left out and took their default. */
  readonly assumed: string[] = []
  readonly conversions: { input: Input; original: string }[] = []
  private readonly values = new Map<string, Value>()
  private readonly inputs: Map<string, Input>

  constructor(
    private readonly calculator: Calculator,
    given: Record<string, unknown>,
    private readonly field: string,
  ) {
    this.inputs = new Map(calculator.inputs.map((input) => [input.name, input]))
    for (const [name, raw] of Object.entries(given)) this.read(name, raw)
    this.fillIn()
    this.checkConstraints()
  }

  has(name: string): boolean {
    return this.values.has(name)
  }

  get(name: string): Value {
    const value = this.values.get(name)
    if (value === undefined) throw this.refuse(name, 'is required, given the other inputs')
    return value
  }

  set(name: string, value: Value): void {
    this.values.set(name, value)
  }

  /** A value as a reader would write it. */
  show(name: string): string {
    const value = this.values.get(name)
    if (value === undefined) return 'not given'
    if (typeof value === 'boolean') return value ? 'yes' : 'no'
    if (typeof value === 'string') return value
    const input = this.inputs.get(name)
    if (input?.type === 'date') return isoDate(value)
    const unit = input?.type === 'number' ? input.unit : undefined
    return `${forDisplay(value)}${unit ? ` ${unit}` : ''}`
  }

  private read(name: string, raw: unknown): void {
    const input = this.inputs.get(name)
    if (!input) {
      const names = [...this.inputs.keys()].join(', ')
      throw this.refuse(name, `unknown input; ${this.calculator.id} takes ${names}`)
    }
    if (raw == null || raw === '') return
    const { value, original } = readInput(input, raw, this.path(name))
    this.values.set(name, value)
    if (original) this.conversions.push({ input, original })
  }

  private fillIn(): void {
    const absent = this.calculator.inputs.filter(({ name }) => !this.has(name))
    const [missing, ...others] = absent.filter(isRequired)
    if (missing) {
      const also =
        others.length > 0 ? `; also missing: ${others.map(({ name }) => name).join(', ')}` : ''
      throw this.refuse(missing.name, `is required${also}`)
    }
    // With nothing given, a score made of defaults alone would pass for a result.
    if (this.values.size === 0 && absent.length > 0) {
      const names = absent.map(({ name }) => name).join(', ')
      throw fieldError('invalid_request', this.field, `needs at least one of ${names}`)
    }
    for (const input of absent) {
      if (input.default === undefined) continue
      this.values.set(input.name, input.default)
      this.assumed.push(input.name)
    }
  }

  private checkConstraints(): void {
    for (const { rule, message } of this.calculator.constraints) {
      // A rule about an input that was left out says nothing, unless it asks with given().
      const applies = rule.source.includes('given(') || rule.names.every((name) => this.has(name))
      if (applies && !rule.evaluate(this)) throw this.refuse(rule.names[0] ?? '', message)
    }
  }

  private refuse(name: string, cause: string): Error {
    return fieldError('invalid_request', this.path(name), cause)
  }

  private path(name: string): string {
    return this.field ? `${this.field}.${shortName(name)}` : shortName(name)
  }
}
