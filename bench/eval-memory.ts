// Peak memory of `medjudge eval` on a file, and on one with ten times the rows.
// Usage: npm run bench:eval-memory -- [ROWS] [PATH OF main.js]
import { spawnSync } from 'node:child_process'
import { closeSync, mkdtempSync, openSync, rmSync, statSync, writeSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

const [rowsText = '20000', main = 'dist/cli/main.js'] = process.argv.slice(2)
const GROUP_SIZE = 8
const WORKING =
  'The findings are weighed one by one, and each option is held against them. '.repeat(12)
const PRINT_PEAK =
  'data:text/javascript,process.on("exit",()=>console.error("peak",process.resourceUsage().maxRSS))'

/** A group's rows lie as far apart as they can, which is the hardest order to stream. */
function writeRows(path: string, rows: number): void {
  const file = openSync(path, 'w')
  for (let at = 0; at < rows; at += 1) {
    const group = at % Math.ceil(rows / GROUP_SIZE)
    const letter = 'ABC'[(at * 7 + Math.floor((at * GROUP_SIZE) / rows) ** 2) % 3]
    const row = {
      group,
      question: `Question ${group}?`,
      reference: 'A',
      response: `<think>${WORKING}${at}</think>${letter}`,
      ratings: { overall: Number(letter === 'A') + (at % 5 === 0 ? 1 : 0), relevance: at % 3 },
    }
    writeSync(file, `${JSON.stringify(row)}\n`)
  }
  closeSync(file)
}

function peakMegabytes(path: string, out: string): number {
  const args = ['eval', 'rated', path, '--judge', 'choice', '--out', out, '--quiet']
  const { status, stderr } = spawnSync(process.execPath, ['--import', PRINT_PEAK, main, ...args])
  if (status !== 0) throw new Error(String(stderr))
  return Math.round(Number(/peak (\d+)/.exec(String(stderr))?.[1]) / 1024)
}

const folder = mkdtempSync(join(tmpdir(), 'medjudge-bench-'))
try {
  const results = [1, 10].map((factor) => {
    const rows = factor * Number(rowsText)
    const path = join(folder, `${rows}.jsonl`)
    writeRows(path, rows)
    const peak = peakMegabytes(path, join(folder, `out-${rows}`))
    return { rows, 'file MB': Math.round(statSync(path).size / 2 ** 20), 'peak MB': peak }
  })
  console.table(results)
  const [small = 1, large = 1] = results.map((result) => result['peak MB'])
  console.log(`ten times the rows take ${(large / small).toFixed(2)} times the memory`)
} finally {
  rmSync(folder, { recursive: true })
}
