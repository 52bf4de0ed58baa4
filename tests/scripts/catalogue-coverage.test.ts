import { describe, expect, it } from 'vitest'
import { coveragePage, readCatalogue } from '../../scripts/catalogue-coverage.js'
import { buildCalculator } from '../../src/medcalc/build.js'
import { tempFolder } from '../support/files.js'

const CATALOGUE =
  'kind\tspecialty\tupstream_id\nformula\theart\t1\nformula\theart\t2\nscale\tlung\t1\n'

const read = (text: string) => readCatalogue(tempFolder({ 'catalog.tsv': text }))

const calculator = (id: string, medcalc_env?: object) =>
  buildCalculator(
    { format: 1, name: 'Doubled age', inputs: { age: null }, formula: '2 * age', medcalc_env },
    { id, specialty: 'general' },
  )

describe('readCatalogue', () => {
  it('reads a file that a spreadsheet saved like a clean one', async () => {
    const saved = `\uFEFF${CATALOGUE.toUpperCase().replaceAll('\t', ';').replaceAll('\n', '\r\n\r\n')}`
    expect(await read(saved)).toEqual(await read(CATALOGUE))
  })

  it.each([
    ['score\tlung\t2', 'line 5: kind'],
    ['scale\tlung\t', 'line 5: upstream_id'],
    ['scale\tlung\t1', 'line 5: S1 is listed twice'],
  ])('refuses the row %j', async (row, message) => {
    await expect(read(CATALOGUE + row)).rejects.toThrow(message)
  })
})

describe('coveragePage', () => {
  it('lists each row as covered or not, and keeps formulas and scales apart', async () => {
    const calculators = [calculator('a', { formulas: [1] }), calculator('b')]
    const page = coveragePage(await read(CATALOGUE), calculators)
    expect(page).toContain('**1 of 3** rows: 1 of 2 formulas and 0 of 1 scales')
    expect(page).toContain("1 of the library's 2 calculators")
    expect(page).toContain('| heart | 1 of 2 | F2 |\n| lung | 0 of 1 | S1 |')
    expect(page).toContain('| [a](../calculators/general/a.yaml) | Doubled age | F1 |')
  })

  it('refuses a row that does not exist or is claimed twice', async () => {
    const rows = await read(CATALOGUE)
    expect(() => coveragePage(rows, [calculator('a', { scales: [2] })])).toThrow('no row S2')
    const rivals = ['a', 'b'].map((id) => calculator(id, { formulas: [2] }))
    expect(() => coveragePage(rows, rivals)).toThrow('F2 is already covered by a')
  })
})
