import { expect, it } from 'vitest'
import { planInference } from '../../src/scoring/settings.js'

it.each([
  [1, {}, 1, 1],
  [8, {}, 8, 1],
  [64, {}, 16, 4],
  [8, { workers: 2 }, 2, 4],
  [8, { threads: 4 }, 2, 4],
  [2, { workers: 4 }, 4, 1],
])('on %i CPUs, %j gives %i workers of %i threads', (cpus, given, workers, threads) => {
  expect(planInference({ device: 'auto', ...given }, cpus)).toMatchObject({ workers, threads })
})

it.each([
  [1, {}, 1],
  [2, {}, 2],
  [16, {}, 4],
  [8, { workers: 2 }, 1],
  [8, { threads: 1 }, 1],
  [8, { lone_threads: 1 }, 1],
  [8, { workers: 8, lone_threads: 6 }, 6],
])('on %i CPUs, %j gives a lone run %i threads', (cpus, given, threads) => {
  expect(planInference({ device: 'auto', ...given }, cpus).loneThreads).toBe(threads)
})

it('fault 18: never plans more threads than CPUs', () => {
  for (let cpus = 1; cpus <= 256; cpus++) {
    const { workers, threads } = planInference({ device: 'cpu' }, cpus)
    expect(workers * threads).toBeLessThanOrEqual(cpus)
  }
})
