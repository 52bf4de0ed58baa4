import fc from 'fast-check'
import { expect, test } from 'vitest'
import { decodeImage } from '../../src/images/decode.js'
import { dicom } from './dicom/write.js'
import { fixture, PATIENT } from './pictures.js'

const FILES = [
  dicom([0, 1, 2, 3], { WindowCenter: 2, WindowWidth: 4 }, 'implicit'),
  ...['grey-rle', 'grey-jpeg-lossless', 'grey-frames-no-table', 'colour-jpeg-2000'].map((name) =>
    fixture(`${name}.dcm`),
  ),
  fixture('orientation-6.heic'),
]
const changes = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 4 })

test('a damaged file gives pixels, or a refusal that quotes nothing of it', async () => {
  const property = fc.asyncProperty(fc.nat(FILES.length - 1), changes, async (which, edits) => {
    const file = Buffer.from(FILES[which])
    for (const [at, byte] of edits) file[at % file.length] = byte
    const outcome = await decodeImage(file, { size: 4, maxPixels: 1e5 }).catch((error) => error)
    if (!(outcome instanceof Error)) return void expect(outcome).toHaveLength(4 * 4 * 3)
    expect(outcome).toMatchObject({ code: expect.stringMatching(/unreadable_image|limit_ex/) })
    expect([outcome.message.includes(PATIENT), outcome.cause]).toEqual([false, undefined])
  })
  await fc.assert(property, { seed: 1, numRuns: Number(process.env.DAMAGE_RUNS ?? 60) })
})
