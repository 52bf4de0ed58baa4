import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, describe, expect, it } from 'vitest'
import { casesCommand } from '../../src/cli/cases.js'
import { CONFIG } from '../medcalc/medcalc-env/config.js'
import { testApp } from '../support/app.js'

const folder = mkdtempSync(join(tmpdir(), 'cases-'))
const out = join(folder, 'rows.jsonl')
afterAll(() => rmSync(folder, { recursive: true }))

async function cases(...words: string[]) {
  await casesCommand().parseAsync(['--out', out, '--quiet', ...words], { from: 'user' })
  const lines = readFileSync(out, 'utf8').trimEnd().split('\n')
  return lines.map((line) => JSON.parse(line))
}

describe('medjudge cases', () => {
  it('writes what POST /cases gives', async () => {
    const flags = '--format score --ids sofa,bmi --seed 4 --split test --offset 2 --mixed-units'
    const request = { ids: ['bmi', 'sofa'], seed: 4, split: 'test', offset: 2, mixed_units: true }
    const { body } = await (await testApp()).post('/cases', request)
    expect(await cases(...flags.split(' '))).toEqual(body.cases)
  })

  it('writes trainer rows of one shape, whose ground truth scores', async () => {
    const app = await testApp()
    const rows = await cases('--ids', 'due-date,wells-pe', '--ids', 'bmi', '--count', '3')
    for (const [index, row] of rows.entries()) {
      expect(row).toEqual({
        prompt: [{ role: 'user', content: expect.any(String) }],
        ground_truth: expect.any(String),
        data_source: `medjudge/${row.extra_info.calculator}`,
        reward_model: { style: 'rule', ground_truth: row.ground_truth },
        extra_info: {
          index,
          split: 'train',
          calculator: expect.any(String),
          version: expect.any(String),
        },
      })
      const response = `\\boxed{${JSON.parse(row.ground_truth).reference}}`
      const scored = await app.post('/slime', {
        prompt: row.prompt,
        response,
        label: row.ground_truth,
      })
      expect(scored.body).toBe(1)
    }
  })

  it("draws from a user's folder and from MedCalc-Env's file", async () => {
    mkdirSync(join(folder, 'ward'))
    const dose = 'format: 1\nname: Dose\ninputs: { weight: }\nformula: 15 * weight\n'
    writeFileSync(join(folder, 'ward', 'dose.yaml'), dose)
    writeFileSync(join(folder, 'env.json'), `\uFEFF${JSON.stringify(CONFIG)}`)
    const paths = ['--calculators', join(folder, 'ward'), '--calculators', join(folder, 'env.json')]
    const rows = await cases(...paths, '--custom-only', '--count', '5')
    expect(rows.map((row) => row.extra_info.calculator).sort()).toEqual([
      'dose',
      ...[1, 2, 3].map((number) => `medcalc-env-formula-${number}`),
      'medcalc-env-scale-1',
    ])
  })

  it.each([
    [['--count', 'ten'], /^--count: expected number/],
    [['--rule-share', '25'], /^--rule-share: /],
    [['--ids', 'bim'], /^--ids: no calculator has the id bim/],
  ])('names the flag in %j, and keeps the earlier file', async (words, message) => {
    writeFileSync(out, 'earlier')
    await expect(cases(...words)).rejects.toThrow(message)
    expect(readFileSync(out, 'utf8')).toBe('earlier')
  })

  it('reports a file that cannot be written', async () => {
    await expect(cases('--ids', 'bmi', '--out', folder)).rejects.toThrow(/^--out: EISDIR/)
  })
})
