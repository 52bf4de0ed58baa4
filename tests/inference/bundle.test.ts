import { mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { expect, onTestFinished, test } from 'vitest'
import { openBundle } from '../../src/inference/bundle.js'
import { bundle } from './baseline.js'

function copyWith(name, content, original = bundle) {
  const folder = mkdtempSync(join(tmpdir(), 'bundle-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  for (const file of readdirSync(original.folder)) {
    if (file !== name) symlinkSync(join(original.folder, file), join(folder, file))
  }
  writeFileSync(join(folder, name), content)
  return folder
}
const withManifest = (changes) =>
  copyWith('manifest.json', JSON.stringify({ ...bundle.manifest, ...changes }))

test('damaged weights are refused by name', async () => {
  await expect(openBundle(copyWith('score.weights', 'x'))).rejects.toThrow(
    'score.weights does not match its hash',
  )
})

test('one changed bit in any file of a bundle is refused by its hash', async () => {
  const tiny = await openBundle(fileURLToPath(new URL('fixtures/bundle-2', import.meta.url)))
  for (const name of Object.keys(tiny.manifest.files)) {
    const bytes = readFileSync(join(tiny.folder, name))
    bytes[bytes.length >> 1] ^= 1
    await expect(openBundle(copyWith(name, bytes, tiny))).rejects.toThrow(`${name} does not match`)
  }
})

test.each([
  [{ version: 3 }, 'version: this release reads versions 1, 2'],
  [{ heads: ['accuracy'] }, 'heads: needs accuracy, relevance'],
  [{ files: {} }, 'files: has no hash for tokenizer.json'],
  [
    { graphs: { cpu: { score: '../a.onnx', image: 'b.onnx' } } },
    'graphs.cpu.score: must be a file',
  ],
])('a manifest with %j is refused', async (changes, message) => {
  await expect(openBundle(withManifest(changes))).rejects.toThrow(message)
})

test('a manifest saved with a BOM and CRLF opens', async () => {
  const saved = `\uFEFF${JSON.stringify(bundle.manifest, null, 2).replaceAll('\n', '\r\n')}`
  expect((await openBundle(copyWith('manifest.json', saved))).manifest).toEqual(bundle.manifest)
})
