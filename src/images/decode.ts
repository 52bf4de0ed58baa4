// The twin of training/medjudge_training/pixels.py.
import sharp from 'sharp'
import type { Warning } from '../core/warnings.js'
import { openImage } from './open.js'

export interface DecodeOptions {
  size: number
  maxPixels: number
}

export function useDecodingThreads(threads: number): void {
  sharp.concurrency(threads)
  sharp.cache(false)
}

/** Upright RGB on white, squashed to size x size: a crop could cut off the finding. */
export async function decodeSquare(
  bytes: Uint8Array,
  { size, maxPixels }: DecodeOptions,
): Promise<{ pixels: Uint8Array; warnings: Warning[] }> {
  const { render, warnings } = await openImage(bytes, maxPixels)
  return { pixels: await render(size, size), warnings }
}

/** For callers that have no reply to put a warning in. */
export async function decodeImage(bytes: Uint8Array, options: DecodeOptions): Promise<Uint8Array> {
  return (await decodeSquare(bytes, options)).pixels
}
