import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { expect, it } from 'vitest'
import { type Line, readLines } from '../../src/core/text-file.js'
import { tempFolder } from '../support/files.js'

async function linesOf(content: string | Uint8Array): Promise<Line[]> {
  const lines: Line[] = []
  for await (const line of readLines(join(tempFolder({ file: content }), 'file'))) lines.push(line)
  return lines
}

const TEXT = 'a µg\n\nb\n'

it.each([
  TEXT,
  `\uFEFF${TEXT}`,
  TEXT.replaceAll('\n', '\r\n'),
  TEXT.replaceAll('\n', '\r').trimEnd(),
  gzipSync(TEXT),
  Buffer.from(`\uFEFF${TEXT}`, 'utf16le'),
  Buffer.from(`\uFEFF${TEXT}`, 'utf16le').swap16(),
])('reads form %# of a file alike', async (content) => {
  expect(await linesOf(content)).toEqual([
    { number: 1, text: 'a µg' },
    { number: 3, text: 'b' },
  ])
})

it('refuses what it would have to guess at', async () => {
  await expect(linesOf(Buffer.from(TEXT, 'latin1'))).rejects.toThrow('save it as UTF-8')
  await expect(linesOf(gzipSync(TEXT).subarray(0, 15))).rejects.toThrow('cut off')
})
