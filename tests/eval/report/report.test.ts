import { readdirSync } from 'node:fs'
import { expect, test } from 'vitest'
import { applyGate } from '../../../src/eval/report/gate.js'
import { renderText } from '../../../src/eval/report/terminal.js'
import { picture, workbench } from '../support.js'

const HOSTILE = '</div><script>alert(1)</script><img src="x" onerror=\'y\'>\u001b[2J'

async function hostileRun(flags = {}) {
  const bench = workbench()
  bench.write('scan.png', await picture(5).png().toBuffer())
  const shared = {
    question: `patient text ${HOSTILE}`,
    image: 'scan.png',
    group: HOSTILE,
    site: HOSTILE,
    [HOSTILE]: 1,
  }
  const rows = [
    { ...shared, response: HOSTILE, rating: 1 },
    { ...shared, response: '0.9', rating: 0 },
    { ...shared, response: '0.1', rating: 0, image: HOSTILE },
  ]
  const path = bench.write('rows.jsonl', rows)
  return { ...bench, report: await bench.run({ kind: 'rated', path, by: ['site'], ...flags }) }
}

test("the page is whole in itself, and users' text stays text", async () => {
  const { output, report, out } = await hostileRun()
  const page = output('report.html')
  expect(page).not.toMatch(/<script|<img src="x"|https?:/)
  expect(page).toContain('&#60;script&#62;')
  expect(page).toContain('<img src="data:image/jpeg;base64,')
  expect(renderText(report, 100)).not.toContain('\u001b')
  expect(JSON.parse(output('report.json'))).toEqual({ ...report, version: 1 })
  expect(readdirSync(out).sort()).toEqual([
    'journal.jsonl',
    'problems.jsonl',
    'report.html',
    'report.json',
  ])
})

test('with no misses, no question or image is written', async () => {
  const { output, out } = await hostileRun({ misses: '0' })
  expect(readdirSync(out).map(output).join()).not.toMatch(/patient text|base64/)
})

test('a wide table folds to the terminal and loses no column', async () => {
  const { write, run } = workbench()
  const rows = [1, 2, 3, 4].map((at) => {
    return { question: `Q${at % 2}`, response: `0.${at}`, ratings: { overall: at, tone: -at } }
  })
  const [, table] = renderText(
    await run({ kind: 'rated', path: write('rows.jsonl', rows) }),
    60,
  ).split('\n\n')
  expect(Math.max(...table.split('\n').map((line) => line.length))).toBeLessThanOrEqual(60)
  expect(table).toMatch(/probe.*chance.*longer.*word overlap/s)
  expect(table).toMatch(/overall +2 +1\.000 \[0\.342, 1\.000\]/)
})

test('the gate holds the first condition to the minimum, and fails what was not measured', async () => {
  const { write, run } = workbench()
  const rows = ['yes', 'no'].map((response, at) => ({
    question: 'Q',
    reference: 'yes',
    response,
    rating: -at,
  }))
  const statusOf = async (flags: object, gate: object) => {
    const report = await run({ kind: 'rated', path: write('rows.jsonl', rows), ...flags })
    return applyGate(report, { maxProblems: 0, ...gate }).status
  }
  expect(await statusOf({ conditions: ['as-given', 'no-reference'] }, { minAccuracy: 1 })).toBe(0)
  expect(await statusOf({ conditions: ['no-reference'] }, { minAccuracy: 0.6 })).toBe(2)
  expect(await statusOf({ judge: ['probe', 'calculation'] }, { minAccuracy: 0 })).toBe(2)
  expect(await statusOf({ judge: ['calculation'] }, {})).toBe(3)
  expect(await statusOf({ judge: ['calculation'] }, { maxProblems: 1 })).toBe(0)
})
