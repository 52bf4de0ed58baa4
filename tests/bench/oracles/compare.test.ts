import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { afterAll, describe, expect, it } from 'vitest'
import { compareVectors, type Ruling } from '../../../bench/oracles/compare.js'
import { readVectors } from '../../../bench/oracles/vectors.js'

const folder = mkdtempSync(join(tmpdir(), 'oracles-'))
afterAll(() => rmSync(folder, { recursive: true }))

function read(mcp: object[], calcqa: object[] = []) {
  for (const [name, rows] of Object.entries({ 'medical-calc-mcp': mcp, calcqa })) {
    const lines = rows.map((row) => JSON.stringify(row)).join('\n')
    writeFileSync(join(folder, `${name}.jsonl.gz`), gzipSync(lines))
  }
  return readVectors(folder)
}

function shock(id: string, heart_rate: number, expected_value: number) {
  const params = { heart_rate, systolic_bp: 100 }
  return { case_id: id, tool_id: 'shock_index', params, expected_value }
}

async function verdicts(rows: object[], results: Ruling['results'] = {}) {
  const rulings: Ruling[] = [{ verdict: 'vector is wrong', reason: 'a test', results }]
  return compareVectors(await read(rows), rulings).map(({ verdict }) => verdict)
}

describe('the comparison with outside vectors', () => {
  it("holds a whole number to the decimals of its calculator's other vectors", async () => {
    expect(await verdicts([shock('a', 85, 0.85), shock('b', 104, 1)])).toEqual([
      'agrees',
      'unexplained',
    ])
  })

  it('accepts a ruling only while we give its result', async () => {
    const rows = [shock('a', 85, 0.95), shock('b', 85, 0.95)]
    expect(await verdicts(rows, { a: 0.85, b: 0.75 })).toEqual(['vector is wrong', 'unexplained'])
  })

  it('does not excuse a refusal that has no ruling', async () => {
    expect(await verdicts([shock('a', 9000, 90)])).toEqual(['unexplained'])
  })

  it("passes CalcQA's units on to the calculator", async () => {
    const pressures = {
      systolic_bp: { Value: 16, Unit: 'kPa' },
      diastolic_bp: { Value: 60, Unit: 'mm Hg' },
    }
    const row = {
      index: 1,
      calculator_name: 'Mean Arterial Pressure (MAP)',
      calculator_parameters: JSON.stringify(pressures),
      calculator_score: 80,
    }
    expect(compareVectors(await read([], [row]), [])).toMatchObject([{ verdict: 'agrees' }])
  })

  it('names the line of a calculator that it cannot translate', async () => {
    const rows = [shock('a', 85, 0.85), { ...shock('b', 85, 0.85), tool_id: 'new_tool' }]
    await expect(read(rows)).rejects.toThrow(/line 2: no translation for new_tool/)
  })
})
