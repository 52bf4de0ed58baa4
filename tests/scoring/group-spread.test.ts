import { expect, it } from 'vitest'
import { GroupSpread } from '../../src/scoring/group-spread.js'

function watch() {
  const clock = { ms: 0 }
  const counted: string[] = []
  const spread = new GroupSpread(
    (judge, sent, isFlat) => counted.push(`${judge} ${sent} ${isFlat ? 'flat' : 'spread'}`),
    () => clock.ms,
  )
  return { clock, counted, spread }
}

it("counts a request's responses at once, and takes rounding noise for no spread", () => {
  const { counted, spread } = watch()
  for (const rewards of [[0.5, 0.500001], [0.5, 0.501], [0, 0, 1], []]) {
    spread.add('a', rewards, undefined)
  }
  expect(counted).toEqual(['a together flat', 'a together spread', 'a together spread'])
})

it('gathers lone responses by judge and case, and never counts a group of one', () => {
  const { clock, counted, spread } = watch()
  for (const reward of [0, 1]) {
    spread.add('a', [1], 'easy')
    spread.add('a', [reward], 'hard')
    spread.add('b', [reward], 'easy')
    spread.add('a', [1], undefined)
  }
  spread.add('a', [1], 'alone')
  spread.settle()
  expect(counted).toEqual([])
  clock.ms = 60_000
  spread.settle()
  spread.settle()
  expect(counted).toEqual(['a apart flat', 'a apart spread', 'b apart spread'])
})

it('takes a case that returns in a later step for a new group', () => {
  const { clock, counted, spread } = watch()
  for (const reward of [0, 1]) {
    spread.add('a', [reward], 'case')
    spread.add('a', [reward], 'case')
    clock.ms += 61_000
  }
  spread.settle()
  expect(counted).toEqual(['a apart flat', 'a apart flat'])
})

it('holds a bounded number of groups when nothing scrapes it, and loses none', () => {
  const { clock, counted, spread } = watch()
  for (let index = 0; index < 120_000; index++) spread.add('a', [1], `${index >> 1}`)
  expect(counted.length).toBeGreaterThanOrEqual(10_000)
  clock.ms = 60_000
  spread.settle()
  expect(counted).toHaveLength(60_000)
})
