import { getEventListeners } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, it } from 'vitest'
import { endOfTurn } from '../../src/core/turn.js'
import { Deadline } from '../../src/scoring/deadline.js'

const never = new Promise(() => {})

it('expires though nobody has read its signal, which is then born aborted', async () => {
  const deadline = new Deadline(60, { receivedAt: performance.now() - 60_000 })
  await expect(deadline.race(never)).rejects.toMatchObject({ code: 'deadline_exceeded' })
  await expect(deadline.race(never)).rejects.toBe(deadline.reason)
  expect(deadline.signal.reason).toBe(deadline.reason)
})

it.each(['before', 'after'])('notices a caller that goes %s its first turn ends', async (when) => {
  const caller = new AbortController()
  const deadline = new Deadline(60, { signal: caller.signal })
  const racing = deadline.race(never)
  if (when === 'after') await endOfTurn()
  caller.abort()
  await expect(racing).rejects.toMatchObject({ code: 'cancelled' })
})

it('passes a cancellation on at once, with or without a signal', () => {
  const caller = new AbortController()
  const { signal } = new Deadline(60, { signal: caller.signal })
  const unread = new Deadline(60, { signal: caller.signal })
  caller.abort()
  expect(signal.reason).toMatchObject({ code: 'cancelled' })
  expect(() => unread.throwIfAborted()).toThrow('the caller went away')
})

it.each([true, false])('never aborts once stopped (having waited: %s)', async (hasWaited) => {
  const caller = new AbortController()
  const deadline = new Deadline(0.005, { signal: caller.signal })
  if (hasWaited) await endOfTurn()
  deadline.stop()
  await sleep(20)
  expect(getEventListeners(caller.signal, 'abort')).toEqual([])
  caller.abort()
  expect([deadline.reason, deadline.signal.aborted]).toEqual([undefined, false])
})
