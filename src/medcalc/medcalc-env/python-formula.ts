const FROM_MATH: Record<string, string> = { e: 'exp(1)', log: 'ln', fabs: 'abs' }
const PYTHON_WORD = String.raw`math\.[a-z]+\d*|\b(?:abs|min|max|pow|round)(?=\()`

/**
 * Rewrites a Python formula for our parser. `names` maps each input, which may hold brackets,
 * operators or a leading digit, to its identifier. The longest name wins where one holds another.
 */
export function translateFormula(formula: string, names: ReadonlyMap<string, string>): string {
  const longestFirst = [...names.keys()].sort((left, right) => right.length - left.length)
  const literal = (name: string) => name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')
  const token = new RegExp([PYTHON_WORD, ...longestFirst.map(literal)].join('|'), 'g')
  const renamed = formula.replace(token, (text) => {
    const word = text.replace(/^math\./, '')
    return names.get(text) ?? (Object.hasOwn(FROM_MATH, word) ? (FROM_MATH[word] as string) : word)
  })
  return withLogBases(renamed)
}

/** `math.log(x, 10)` has become `ln(x, 10)`, which means `(ln(x) / ln(10))`. */
function withLogBases(formula: string): string {
  const open: { at: number; isLog: boolean; hasBase: boolean }[] = []
  const result: string[] = []
  for (const character of formula) {
    const call = open.at(-1)
    if (character === '(') {
      const isLog = /(?<![\p{L}\p{N}_])ln$/u.test(result.slice(-3).join(''))
      open.push({ at: result.length - 'ln'.length, isLog, hasBase: false })
    } else if (character === ',' && call?.isLog && !call.hasBase) {
      call.hasBase = true
      result[call.at] = `(${result[call.at]}`
      result.push(') / ln(')
      continue
    } else if (character === ')' && open.pop()?.hasBase) result.push(')')
    result.push(character)
  }
  return result.join('')
}
