import { join } from 'node:path'
import { z } from 'zod'
import { fieldError } from '../src/core/parse.js'
import { plainName } from '../src/eval/tables/raw-row.js'
import { readTable } from '../src/eval/tables/read-table.js'
import type { Calculator } from '../src/medcalc/calculator.js'

const word = z.string().trim().toLowerCase()
const rowSchema = z.object({
  kind: word.pipe(z.enum(['formula', 'scale'])),
  specialty: word.min(1),
  upstream_id: z.coerce.number().int().positive(),
})

export type CatalogueRow = z.output<typeof rowSchema>

export async function readCatalogue(folder: string): Promise<CatalogueRow[]> {
  const path = join(folder, 'catalog.tsv')
  const rows = new Map<string, CatalogueRow>()
  for await (const raw of readTable(path, new Set(Object.keys(rowSchema.shape)))) {
    const fault = (cause: string) => fieldError('malformed_request', path, `${raw.place}: ${cause}`)
    if ('fault' in raw) throw fault(raw.fault)
    const cells = Object.entries(raw.cells).map(([name, cell]) => [plainName(name), cell])
    const { data, error } = rowSchema.safeParse(Object.fromEntries(cells))
    if (error) throw fault(`${String(error.issues[0]?.path[0])}: ${error.issues[0]?.message}`)
    if (rows.has(labelOf(data))) throw fault(`${labelOf(data)} is listed twice`)
    rows.set(labelOf(data), data)
  }
  return [...rows.values()]
}

/** Throws if a calculator names a row that the catalogue lacks, or one that another has named. */
export function coveragePage(catalogue: CatalogueRow[], calculators: Calculator[]): string {
  const rows = catalogue.toSorted(
    (left, right) => left.kind.localeCompare(right.kind) || left.upstream_id - right.upstream_id,
  )
  const owners = findOwners(rows, calculators)
  const isCovered = (row: CatalogueRow) => owners.has(labelOf(row))
  const share = (some: CatalogueRow[]) => `${some.filter(isCovered).length} of ${some.length}`
  const ofKind = (kind: string) => share(rows.filter((row) => row.kind === kind))

  const covering = calculators
    .filter((calculator) => claimsOf(calculator).length > 0)
    .toSorted((left, right) => left.specialty.localeCompare(right.specialty))
  const bySpecialty = [...new Set(rows.map((row) => row.specialty))].sort().map((specialty) => {
    const own = rows.filter((row) => row.specialty === specialty)
    const missing = own.filter((row) => !isCovered(row)).map(labelOf)
    return `| ${specialty} | ${share(own)} | ${missing.join(', ')} |`
  })
  const byCalculator = covering.map((calculator) => {
    const { id, name, specialty } = calculator
    const link = `[${id}](../calculators/${specialty}/${id}.yaml)`
    return `| ${link} | ${name} | ${claimsOf(calculator).join(', ')} |`
  })

  return `# Coverage of MedCalc-Env's catalogue

The library covers **${share(rows)}** rows: ${ofKind('formula')} formulas and ${ofKind('scale')} scales.
The catalogue repeats itself, so those rows come to ${covering.length} of the library's ${calculators.length} calculators.

\`F12\` and \`S12\` are the formula and the scale with id 12 in MedCalc-Env's \`med_calculator.json\`
(InternLM/InternBootcamp, Apache-2.0). A row is covered when a calculator gives the same quantity,
as its result or as a named step. Rows were matched by a model, from model-translated names.
A calculator follows its own \`variant\` and \`citation\`, so its number can differ from upstream's.
For upstream's exact formulas, [load its config file](cases.md).

This page is generated from each calculator's \`medcalc_env\` field by
\`npm run coverage-table -- FOLDER\`. The folder holds \`catalog.tsv\`, with the columns \`kind\`,
\`specialty\` and \`upstream_id\`.

## By the catalogue's specialty

| specialty | covered | rows not covered |
|---|---|---|
${bySpecialty.join('\n')}

## By calculator

| calculator | name | rows covered |
|---|---|---|
${byCalculator.join('\n')}
`
}

function findOwners(rows: CatalogueRow[], calculators: Calculator[]): Map<string, string> {
  const known = new Set(rows.map(labelOf))
  const owners = new Map<string, string>()
  for (const calculator of calculators) {
    const fault = (cause: string) =>
      fieldError('invalid_config', `${calculator.id}.medcalc_env`, cause)
    for (const label of claimsOf(calculator)) {
      if (!known.has(label)) throw fault(`the catalogue has no row ${label}`)
      if (owners.has(label)) throw fault(`${label} is already covered by ${owners.get(label)}`)
      owners.set(label, calculator.id)
    }
  }
  return owners
}

function labelOf({ kind, upstream_id }: CatalogueRow): string {
  return `${kind === 'formula' ? 'F' : 'S'}${upstream_id}`
}

function claimsOf({ medcalcEnv: { formulas, scales } }: Calculator): string[] {
  return [...formulas.map((id) => `F${id}`), ...scales.map((id) => `S${id}`)]
}
