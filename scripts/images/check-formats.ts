// Checks a folder of DICOM and HEIC samples against its manifest.json. See docs/images.md.
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { z } from 'zod'
import { storedValues } from '../../src/images/dicom/frame.js'
import { layoutOf } from '../../src/images/dicom/layout.js'
import { parseFile } from '../../src/images/dicom/parse.js'
import { openImage } from '../../src/images/open.js'

const MAX_PIXELS = 100_000_000
const LOSSY = /\.4\.(?:50|51|81|91|203)$/
/** Decoders of lossy formats may round differently. Lossless means are given to three places. */
const TOLERANCE = { lossy: { end: 1, mean: 0.05 }, lossless: { end: 0, mean: 0.0005 } }

const entrySchema = z.object({
  file: z.string(),
  transfer_syntax: z.string(),
  photometric: z.string(),
  rows: z.number(),
  columns: z.number(),
  frames: z.number(),
  bits_stored: z.number(),
  signed: z.boolean(),
  frame0: z.object({ min: z.number(), max: z.number(), mean: z.number() }),
})

function checkEqual(what: string, found: unknown, wanted: unknown): void {
  if (String(found) !== String(wanted)) throw new Error(`${what} is ${found}, not ${wanted}`)
}

async function checkDicom(bytes: Buffer, entry: z.infer<typeof entrySchema>): Promise<string> {
  const file = parseFile(bytes, MAX_PIXELS)
  const layout = layoutOf(file.data)
  const { width, height, frames, photometric, bitsStored, signed } = layout
  checkEqual('the syntax', file.syntax, entry.transfer_syntax)
  checkEqual('the shape', [width, height, frames], [entry.columns, entry.rows, entry.frames])
  const stated = [entry.photometric, entry.bits_stored, entry.signed]
  checkEqual('the samples', [photometric, bitsStored, signed], stated)
  let [min, max, sum] = [Infinity, -Infinity, 0]
  const { values } = await storedValues(file, layout, 0)
  for (const value of values)
    [min, max, sum] = [Math.min(min, value), Math.max(max, value), sum + value]
  const found = { min, max, mean: sum / values.length }
  const allowed = TOLERANCE[LOSSY.test(entry.transfer_syntax) ? 'lossy' : 'lossless']
  for (const key of ['min', 'max', 'mean'] as const) {
    if (Math.abs(found[key] - entry.frame0[key]) > allowed[key === 'mean' ? 'mean' : 'end']) {
      throw new Error(`the first frame's ${key} is ${found[key]}, not ${entry.frame0[key]}`)
    }
  }
  return `${min} to ${max}, mean ${found.mean.toFixed(3)} (stated ${entry.frame0.mean})`
}

/** The whole path that a judge's image takes. */
async function checkShown(bytes: Buffer, frames: number | undefined): Promise<string> {
  const start = process.cpuUsage()
  const { width, height, warnings, render } = await openImage(bytes, MAX_PIXELS)
  if (new Set(await render(224, 224)).size < 2) throw new Error('it comes out blank')
  if (frames) checkEqual('the number of warnings', warnings.length, Number(frames > 1))
  const { user, system } = process.cpuUsage(start)
  const took = `${((user + system) / 1e6).toFixed(2)} CPU s`
  return [`${width} x ${height}`, took, ...warnings.map(({ message }) => message)].join(', ')
}

const [folder] = process.argv.slice(2)
if (!folder) throw new Error('usage: npm run check:formats -- FOLDER')
const manifest = z
  .array(entrySchema)
  .parse(JSON.parse(readFileSync(join(folder, 'manifest.json'), 'utf8')))
const photos = existsSync(join(folder, 'heic')) ? readdirSync(join(folder, 'heic')) : []
const names = [...manifest.map(({ file }) => file), ...photos.map((name) => `heic/${name}`)]
let passed = 0
for (const name of names) {
  try {
    const bytes = readFileSync(join(folder, name))
    const entry = manifest.find(({ file }) => file === name)
    const shown = await checkShown(bytes, entry?.frames)
    console.log(`ok    ${name}: ${shown}${entry ? `; ${await checkDicom(bytes, entry)}` : ''}`)
    passed += 1
  } catch (error) {
    console.log(`FAIL  ${name}: ${(error as Error).message}`)
  }
}
console.log(`${passed} of ${names.length} pass`)
process.exitCode = passed === names.length ? 0 : 1
