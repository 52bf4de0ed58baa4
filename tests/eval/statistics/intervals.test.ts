import { expect, test } from 'vitest'
import { Sheet } from '../../../src/eval/sheet.js'
import { Blocks, Tally } from '../../../src/eval/statistics/tally.js'
import { wilson } from '../../../src/eval/statistics/wilson.js'
import { Random } from '../../../src/medcalc/cases/random.js'

const width = ([low, high]) => high - low

// From scipy.stats.binomtest(k, n).proportion_ci(method='wilson').
test.each([
  [83, 120, 0.60417, 0.7672726],
  [0, 10, 0.0, 0.2775328],
  [745, 955, 0.7527429, 0.8052221],
])('Wilson for %d of %d', (right, n, low, high) => {
  expect(wilson(right / n, n)).toEqual([expect.closeTo(low, 6), expect.closeTo(high, 6)])
})

test('the 95% interval holds the truth about 95 times in 100', () => {
  const random = new Random(1)
  let held = 0
  for (let trial = 0; trial < 200; trial += 1) {
    const tally = new Tally()
    for (let block = 0; block < 60; block += 1) tally.add(block, Number(random.chance(0.7)))
    const [low, high] = tally.bootstrap(trial)
    held += Number(low <= 0.7 && 0.7 <= high)
  }
  expect(held).toBeGreaterThanOrEqual(182)
  expect(held).toBeLessThanOrEqual(197)
})

test.each([400, 6000])('copies of each of %d questions add no certainty', (questions) => {
  const [blocks, tally] = [new Blocks(), new Tally()]
  for (let copy = 0; copy < 4; copy += 1) {
    for (let at = 0; at < questions; at += 1) tally.add(blocks.of(`q${at}`), at % 2)
  }
  expect(tally.count).toBe(4 * questions)
  expect(tally.blocks).toBeLessThanOrEqual(1024)
  expect(width(tally.bootstrap(0)) / width(wilson(0.5, questions))).toBeCloseTo(1, 0.7)
})

function sheetOf(grades: [number, number | undefined][]) {
  const sheet = new Sheet([['a', 'b']], 0)
  for (const [index, [a, b]] of grades.entries()) {
    sheet.begin({ resampleKey: String(index) })
    sheet.record('accuracy', Object.entries({ a, b }))
  }
  return sheet
}

test('a paired difference settles what two overlapping intervals cannot', () => {
  const sheet = sheetOf(
    Array.from({ length: 200 }, (_, at) => [Number(at < 110), Number(at < 100)]),
  )
  const [a, b] = sheet.figures()
  expect(a.interval[0]).toBeLessThan(b.interval[1])
  const [difference] = sheet.differences()
  expect(difference.value).toBeCloseTo(0.05)
  expect(difference.interval[0]).toBeGreaterThan(0)
})

test('a difference leaves out what either side lacks', () => {
  expect(
    sheetOf([
      [1, 1],
      [0, undefined],
      [1, 0],
    ]).differences(),
  ).toMatchObject([{ value: 0.5, n: 2 }])
})

test('ten right of ten is not certainty', () => {
  expect(sheetOf(Array(10).fill([1, 1])).figures()[0].interval).toEqual(wilson(1, 10))
})

test('opposite calibration errors do not cancel', () => {
  const sheet = new Sheet([], 0)
  sheet.calibrate('a', 0.9, 0)
  sheet.calibrate('a', 0.1, 1)
  expect(sheet.figures()).toMatchObject([{ value: expect.closeTo(0.9), n: 2, interval: null }])
})
