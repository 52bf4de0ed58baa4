export type Params = Record<string, unknown>

export interface Call {
  id: string
  inputs: Params
  /** Turns our result into the quantity that the vector holds, where the two differ. */
  report?: (value: number) => number
}

/** Gives the call for a vector's parameters, or the reason why the library has none. */
export type Translator = (params: Params) => Call | string

export type Translators = Record<string, Translator>

export function call(id: string, ...parts: Params[]): Call {
  return { id, inputs: Object.assign({}, ...parts) }
}

/** The parameters whose names are ours too. */
export function keep(params: Params, ...names: string[]): Params {
  return Object.fromEntries(names.map((name) => [name, params[name]]))
}

/** `names` maps our name to theirs. */
export function rename(params: Params, names: Record<string, string>): Params {
  return Object.fromEntries(Object.entries(names).map(([ours, theirs]) => [ours, params[theirs]]))
}

/** A category that `table` lacks is passed on as it is, for the calculator to take or refuse. */
export function lookUp(category: unknown, table: Params | unknown[]): unknown {
  return (table as Params)[String(category)] ?? category
}

/**
 * Many vectors say only whether a criterion is met. Ours take the measurement, so they are given
 * the values on either side of the limit, which tests the boundary too.
 */
export function atLimit(isMet: unknown, met: number, unmet: number): number {
  return isMet ? met : unmet
}

export function sexOf(isFemale: unknown): string {
  return isFemale ? 'female' : 'male'
}

export function fraction(value: unknown): Params {
  return { value, unit: 'fraction' }
}
