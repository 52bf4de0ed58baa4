// Recalculates MedCalc-Bench's rows from their entities and compares the results with its labels.
// Usage: npx tsx bench/medcalc-bench.ts FILE...   (JSON Lines with its columns, gzipped or not)
import { basename } from 'node:path'
import { MedjudgeError } from '../src/core/errors.js'
import { readLines } from '../src/core/text-file.js'
import { weeksAndDays } from '../src/medcalc/dates.js'
import { type Calculation, evaluate } from '../src/medcalc/evaluate.js'
import { builtinCalculators } from '../src/medcalc/load.js'
import { callFromEntities, isoFromAmerican } from '../src/medcalc/medcalc-bench/entities.js'

type Row = Record<string, string>

/** Far inside the benchmark's 5%, which would hide a wrong coefficient. */
const CLOSE = 0.005

function recalculate(row: Row): Calculation {
  const { id, inputs } = callFromEntities(row['Calculator ID'] ?? '', row['Relevant Entities'])
  return evaluate(builtinCalculators().get(id), inputs)
}

function compare({ kind, value }: Calculation, row: Row): { passes: boolean; close: boolean } {
  const label = String(row['Ground Truth Answer'])
  if (kind === 'decimal') {
    const limits = [Number(row['Lower Limit']), Number(row['Upper Limit'])]
    const number = value as number
    return {
      passes: Math.min(...limits) <= number && number <= Math.max(...limits),
      close: Math.abs(number - Number(label)) <= CLOSE * Math.abs(Number(label)),
    }
  }
  const [weeks = 0, days = 0] = label.match(/\d+/g)?.map(Number) ?? []
  const expected = {
    integer: Number(label),
    date: isoFromAmerican(label),
    'gestational-age': weeksAndDays(7 * weeks + days),
  }[kind]
  return { passes: value === expected, close: value === expected }
}

async function run(path: string): Promise<void> {
  const notes: string[] = []
  const count = { rows: 0, passes: 0, close: 0, refused: 0 }
  for await (const { number, text } of readLines(path)) {
    const row: Row = JSON.parse(text)
    const where = `row ${row['Row Number'] ?? number}, ${row['Calculator Name']}`
    count.rows += 1
    try {
      const calculation = recalculate(row)
      const { passes, close } = compare(calculation, row)
      count.passes += Number(passes)
      count.close += Number(passes && close)
      const values = `label ${row['Ground Truth Answer']}, calculated ${calculation.value}`
      if (!passes || !close) notes.push(`${passes ? 'loose  ' : 'miss   '} ${where}: ${values}`)
    } catch (error) {
      if (!(error instanceof MedjudgeError)) throw error
      count.refused += 1
      notes.push(`refused ${where}: ${error.message}`)
    }
  }
  const share = ((100 * count.passes) / count.rows).toFixed(1)
  console.log(
    `${basename(path)}: ${count.passes} of ${count.rows} reproduced (${share}%), ` +
      `${count.close} of them exactly or within ${100 * CLOSE}%; ${count.refused} refused`,
  )
  for (const note of notes) console.log(`  ${note}`)
}

const paths = process.argv.slice(2)
if (paths.length === 0) {
  console.error('usage: npx tsx bench/medcalc-bench.ts FILE...')
  process.exit(2)
}
for (const path of paths) await run(path)
