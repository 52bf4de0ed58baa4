import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import sharp from 'sharp'

type Pixel = (x: number, y: number) => number[]

export const SIDE = 64

export function draw(pixel: Pixel, { width = SIDE, height = SIDE, deep = false } = {}) {
  const values = Array.from({ length: width * height }, (_, at) =>
    pixel(at % width, Math.floor(at / width)),
  )
  const channels = values[0].length as 1 | 2 | 3 | 4
  const samples = (deep ? Uint16Array : Uint8Array).from(values.flat())
  const image = sharp(samples, { raw: { width, height, channels } })
  if (deep) return image.toColourspace(channels > 2 ? 'rgb16' : 'grey16')
  return channels > 2 ? image : image.toColourspace('b-w')
}

/** A different picture for each seed, as base64. */
export async function picture(seed: number): Promise<string> {
  const image = draw((x, y) => [(x * (seed + 1) + ((y * y) >> (seed % 4))) % 256])
  return (await image.png().toBuffer()).toString('base64')
}

/** Written by scripts/images/make_fixtures.py. */
export const FIXTURES = fileURLToPath(new URL('../fixtures/images', import.meta.url))
export const fixture = (name: string) => readFileSync(join(FIXTURES, name))
/** In the metadata of each fixture, and of each file that `dicom` writes. */
export const PATIENT = 'Roe^Secret'
