import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { calcCommand } from '../../src/cli/calc.js'

async function calc(...words: string[]): Promise<string> {
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true)
  try {
    await calcCommand().parseAsync(words, { from: 'user' })
    return write.mock.calls.map(([text]) => text).join('')
  } finally {
    write.mockRestore()
  }
}

function doseFile(result: number): string {
  const folder = mkdtempSync(join(tmpdir(), 'calc-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const examples = [{ inputs: { weight: 10 }, result, source: 'A test', cross_checked: false }]
  const source = {
    format: 1,
    name: 'Dose',
    inputs: { weight: null },
    formula: '15 * weight',
    examples,
  }
  writeFileSync(join(folder, 'dose.yaml'), JSON.stringify(source))
  return join(folder, 'dose.yaml')
}

describe('medjudge calc', () => {
  it('prints the result first, then its steps', async () => {
    const text = await calc('bmi', 'weight=81', 'height=1.8m')
    expect(text).toMatch(
      /^Body mass index: 25 kg\/m² \(Overweight\)\n\nSteps\n {2}Height: 180 cm\n/,
    )
  })

  it('lists calculators, and shows the inputs of one', async () => {
    expect(await calc()).toMatch(/^obstetrics\n(?: {2}.*\n)* {2}due-date +Estimated due date$/m)
    expect(await calc('due-date')).toContain('in days; 28 by default')
  }, 60_000)

  it("calculates with a user's file, as JSON", async () => {
    const text = await calc('dose', 'weight=2', '--json', '--calculators', doseFile(150))
    expect(JSON.parse(text)).toMatchObject({ id: 'dose', value: 30 })
  })

  it('fails a check when an example does not hold', async () => {
    expect(await calc('--check', doseFile(150))).toBe('1 checked, 0 with faults\n')
    await expect(calc('--check', doseFile(151))).rejects.toThrow('1 checked, 1 with faults')
  })

  it.each([
    [['weight=81'], /^height: is required/],
    [['weight=81', 'kg'], /^kg: write each input as name=value/],
    [['weight=81', 'weight=82'], /^weight: is given twice/],
  ])('refuses %j', async (pairs, message) => {
    await expect(calc('bmi', ...pairs)).rejects.toThrow(message)
  })
})
