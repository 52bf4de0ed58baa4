import { writeFileSync } from 'node:fs'
import { MedjudgeError } from '../src/core/errors.js'
import { builtinCalculators } from '../src/medcalc/load.js'
import { coveragePage, readCatalogue } from './catalogue-coverage.js'

const [folder] = process.argv.slice(2)
if (!folder) {
  console.error('Usage: npm run coverage-table -- FOLDER   (the folder that holds catalog.tsv)')
  process.exit(2)
}

try {
  const page = coveragePage(await readCatalogue(folder), builtinCalculators().list())
  writeFileSync(new URL('../docs/calculator-coverage.md', import.meta.url), page)
} catch (error) {
  if (!(error instanceof MedjudgeError)) throw error
  console.error(error.message)
  process.exitCode = 1
}
