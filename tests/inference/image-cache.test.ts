import { expect, test } from 'vitest'
import { ImageCache } from '../../src/inference/image-cache.js'

const image = (hash: string) => ({ hash, bytes: Buffer.from(hash), field: 'images[0]' })

test('the cache is bounded in bytes, and the least recently used image goes first', async () => {
  const encoded: string[] = []
  const cache = new ImageCache(async (bytes) => {
    encoded.push(String(bytes))
    return { features: new Float32Array(1000) }
  }, 10_000)
  for (const hash of 'abacab') await cache.get(image(hash), new AbortController().signal)
  expect(encoded.join('')).toBe('abcb')
})

test('encoding stops when the last request that waits for it has gone', async () => {
  let work: AbortSignal
  const cache = new ImageCache((_, { signal }) => {
    work = signal
    return new Promise(() => {})
  }, 0)
  const callers = [new AbortController(), new AbortController()]
  const waits = callers.map(({ signal }) => cache.get(image('a'), signal).catch(() => {}))
  for (const [at, caller] of callers.entries()) {
    expect(work.aborted).toBe(false)
    caller.abort()
    await waits[at]
  }
  expect(work.aborted).toBe(true)
})
