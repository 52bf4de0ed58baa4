import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { describe, expect, it, onTestFinished } from 'vitest'
import { evaluate } from '../../src/medcalc/evaluate.js'
import { builtinCalculators, loadCalculators } from '../../src/medcalc/load.js'

const DOSE =
  'format: 1\nname: Dose\ninputs:\n  weight:\nformula: 15 * weight\noutput: { unit: µg }\n'

function folderOf(files: Record<string, string | Buffer>): string {
  const folder = mkdtempSync(join(tmpdir(), 'calculators-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), content)
  }
  return folder
}

const load = (files: Record<string, string | Buffer>) => loadCalculators([folderOf(files)])

describe('loadCalculators', () => {
  it("adds a folder's files, and skips hidden ones and other kinds", async () => {
    const library = await load({
      'ward/My Dose.YML': DOSE,
      'top.yaml': DOSE,
      '._top.yaml': '\0',
      'notes.txt': 'x',
    })
    expect(library.ids).toHaveLength(builtinCalculators().ids.length + 2)
    expect(library.get('my-dose').specialty).toBe('ward')
    expect(library.get('top').specialty).toBe('custom')
  })

  it.each([
    ['a byte order mark and CRLF', `\uFEFF${DOSE.replaceAll('\n', '\r\n')}`],
    ['CR', DOSE.replaceAll('\n', '\r')],
    ['UTF-16', Buffer.from(`\uFEFF${DOSE}`, 'utf16le')],
  ])('reads a file with %s like a clean one', async (_, content) => {
    const library = await load({ 'dose.yaml': content })
    expect(evaluate(library.get('dose'), { weight: 10 }).text).toBe('150 µg')
    expect(library.fingerprint).toBe((await load({ 'dose.yaml': DOSE })).fingerprint)
  })

  it('reads no-break spaces as spaces', async () => {
    const library = await load({ 'dose.yaml': DOSE.replaceAll(' ', '\u00a0') })
    expect(evaluate(library.get('dose'), { weight: 10 }).text).toBe('150 µg')
  })

  it('changes its fingerprint with a formula', async () => {
    const [before, after] = await Promise.all(
      [DOSE, DOSE.replace('15', '16')].map((text) => load({ 'dose.yaml': text })),
    )
    expect(before?.fingerprint).not.toBe(after?.fingerprint)
  })

  it.each([
    [{ 'dose.yaml': DOSE.replace('* weight', '* wieght') }, /dose\.yaml: formula: wieght is not/],
    [{ 'dose.yaml': `${DOSE}name: Again\n` }, /dose\.yaml: .*unique at line 7/],
    [{ 'dose.yaml': DOSE.replace('15 *', '!smoker') }, /dose\.yaml: .*!smoker at line 5/],
    [{ 'dose.yaml': '' }, /dose\.yaml: expected object/],
    [{ 'bmi.yaml': DOSE }, /the id bmi is already taken/],
    [{ 'notes.txt': 'x' }, /holds no \.yaml files/],
  ])('refuses %j at once', async (files, message) => {
    await expect(load(files)).rejects.toThrow(message)
  })

  it('names a path that does not exist', async () => {
    await expect(loadCalculators([join(folderOf({}), 'gone')])).rejects.toThrow(
      'gone: no such file',
    )
  })
})
