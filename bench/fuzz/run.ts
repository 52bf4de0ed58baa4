// Feeds each parser random strings of its own pieces, for crashes, and long runs of a few pieces,
// for CPU time that is not linear. Usage: npm run bench:fuzz -- [--seed 1] [--runs 300] [PARSER...]
import { parseArgs } from 'node:util'
import fc from 'fast-check'
import { MedjudgeError } from '../../src/core/errors.js'
import { ExpressionError } from '../../src/medcalc/expression/parse.js'
import { PARSERS } from './parsers.js'

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seed: { type: 'string', default: '1' }, runs: { type: 'string', default: '300' } },
})
const [seed, runs] = [Number(values.seed), Number(values.runs)]
const SHORT = 4000
const GROWTH = 8
/** Linear time would grow 8 times, and quadratic 64. */
const MOST_GROWTH = 28
/** Of the long runs, the slowest few are measured again at a greater length. */
const SUSPECTS = 3
const NOISE_MS = 40
const MOST_FINDINGS = 3

type Run = [before: string, unit: string, after: string]
const textOf = ([before, unit, after]: Run, length: number) =>
  before + unit.repeat(Math.ceil(length / unit.length)) + after

let texts = 0
for (const { name, parse, pieces } of PARSERS) {
  if (positionals.length > 0 && !positionals.includes(name)) continue
  const findings = new Map<string, unknown>()

  function cpuMs(text: string): number {
    texts++
    const start = process.cpuUsage()
    try {
      parse(text)
    } catch (error) {
      const isRefusal = error instanceof MedjudgeError || error instanceof ExpressionError
      if (!isRefusal) findings.set(String(error).slice(0, 80), text.slice(0, 60))
    }
    const { user, system } = process.cpuUsage(start)
    return (user + system) / 1000
  }
  /** The least of a few, since garbage collection and compilation count as CPU time. */
  const leastMs = (text: string, rounds: number) =>
    Math.min(...Array.from({ length: rounds }, () => cpuMs(text)))

  const joined = (minLength: number, maxLength: number) =>
    fc.array(fc.constantFrom(...pieces), { minLength, maxLength }).map((some) => some.join(''))
  const sample = <T>(from: fc.Arbitrary<T>, numRuns: number) =>
    fc.sample(from, { seed, numRuns, unbiased: true })

  for (const text of sample(joined(0, 16), 10 * runs)) cpuMs(text)
  const suspects = [
    ...pieces.map((piece): Run => ['a', piece, 'a']),
    ...sample(fc.tuple(joined(0, 2), joined(1, 3), joined(0, 2)), runs),
  ]
    .map((run) => ({ run, ms: cpuMs(textOf(run, SHORT)) }))
    .sort((a, b) => b.ms - a.ms)
    .slice(0, 4 * SUSPECTS)
    .map(({ run }) => ({ run, ms: leastMs(textOf(run, SHORT), 2) }))
    .sort((a, b) => b.ms - a.ms)
    .slice(0, SUSPECTS)

  let most = 0
  for (const { run, ms } of suspects) {
    const long = textOf(run, GROWTH * SHORT)
    const isSuspect = (longMs: number) => longMs > NOISE_MS && longMs > MOST_GROWTH * ms
    let longMs = cpuMs(long)
    if (isSuspect(longMs)) longMs = Math.min(longMs, cpuMs(long))
    if (isSuspect(longMs)) findings.set(`${ms.toFixed(1)} ms grew to ${longMs.toFixed(0)}`, run)
    most = Math.max(most, longMs)
  }
  const verdict = findings.size === 0 ? 'ok  ' : 'FAIL'
  console.log(`${verdict} ${name}: at most ${most.toFixed(0)} ms for ${GROWTH * SHORT} characters`)
  for (const [finding, input] of [...findings].slice(0, MOST_FINDINGS)) {
    console.log(`       ${finding}: ${JSON.stringify(input)}`)
    process.exitCode = 1
  }
}
console.log(`${texts} texts`)
