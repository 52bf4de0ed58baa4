// Runs the calculator library against two outside sets of test vectors; see docs/calculator-checks.md.
// Usage: npx tsx bench/oracles/run.ts FOLDER   (with medical-calc-mcp.jsonl.gz and calcqa.jsonl.gz)
import { compareVectors, type Finding, VERDICTS } from './compare.js'
import { RULINGS } from './rulings.js'
import { readVectors } from './vectors.js'

function printCounts(findings: Finding[]): void {
  const sources = [...new Set(findings.map(({ vector }) => vector.source))]
  const rows = VERDICTS.map((verdict) => {
    const found = findings.filter((finding) => finding.verdict === verdict)
    const counts = sources.map((source) => [
      source,
      found.filter(({ vector }) => vector.source === source).length,
    ])
    return [verdict, { ...Object.fromEntries(counts), all: found.length }]
  })
  console.table(Object.fromEntries(rows))
  const ids = findings.flatMap(({ vector: { call } }) => (typeof call === 'string' ? [] : call.id))
  console.log(`${findings.length} vectors, which reach ${new Set(ids).size} of our calculators`)
}

function printDisagreements(findings: Finding[]): void {
  for (const verdict of VERDICTS.filter((each) => each !== 'agrees')) {
    const found = findings.filter((finding) => finding.verdict === verdict)
    for (const reason of new Set(found.map((finding) => finding.reason))) {
      console.log(`\n${verdict}${reason ? `: ${reason}` : ''}`)
      for (const { vector, ours } of found.filter((finding) => finding.reason === reason)) {
        const shown = typeof ours === 'number' ? Number(ours.toPrecision(6)) : (ours ?? 'none')
        console.log(`  ${vector.id}: vector ${vector.expected}, ours ${shown}`)
      }
    }
  }
}

const [folder] = process.argv.slice(2)
try {
  if (!folder) throw new Error('usage: npx tsx bench/oracles/run.ts FOLDER')
  const findings = compareVectors(await readVectors(folder), RULINGS)
  if (findings.length === 0) throw new Error(`${folder}: the files hold no vectors`)
  printCounts(findings)
  printDisagreements(findings)
  if (findings.some(({ verdict }) => verdict === 'unexplained')) process.exitCode = 1
} catch (error) {
  console.error((error as Error).message)
  process.exitCode = 2
}
