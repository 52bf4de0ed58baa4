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
  [2, false, {}, 1],
  [16, false, {}, 1],
  [1, false, {}, 0],
  [2, true, {}, 0],
  [64, false, {}, 0],
  [8, false, { workers: 8 }, 0],
  [8, false, { threads: 1 }, 0],
  [8, false, { spare_threads: 0 }, 0],
  [8, true, { spare_threads: 3 }, 3],
])('on %i CPUs (by quota: %s), %j gives %i spare threads', (cpus, byQuota, given, spare) => {
  expect(planInference({ device: 'auto', ...given }, cpus, byQuota).spareThreads).toBe(spare)
})

it('fault 18: never plans more threads than CPUs', () => {
  for (let cpus = 1; cpus <= 256; cpus++) {
    const { workers, threads } = planInference({ device: 'cpu' }, cpus)
    expect(workers * threads).toBeLessThanOrEqual(cpus)
  }
})
