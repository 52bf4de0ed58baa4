// A worker's entry module whose jobs do as they are told, for tests of the pool.
import { statSync } from 'node:fs'
import { host } from '../../src/inference/host.js'

export interface ScriptedContract {
  /** A folder that must exist for the worker to start. */
  settings: string
  job: { kind: 'act'; name: string; steps?: number; fault?: 'die' | 'throw' }
  results: { act: { name: string; order: number; mayWiden: boolean } }
}

const block = (ms: number) => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms)
let finished = 0

host<ScriptedContract>(async (folder, { loneThreads, othersAreIdle }) => {
  statSync(folder)
  return async ({ name, steps = 1, fault }, { step }) => {
    for (let taken = 0; taken < steps; taken++) await step('inference', () => block(2))
    if (fault === 'die') process.kill(process.pid, 'SIGKILL')
    if (fault === 'throw') throw new Error('no such tensor')
    return { name, order: finished++, mayWiden: Boolean(loneThreads && othersAreIdle?.()) }
  }
})
