import { hostname } from 'node:os'
import { expect, test } from 'vitest'
import { Workspace } from '../../src/eval/workspace.js'
import { workbench } from './support.js'

test('a folder that a live run is writing to is refused', () => {
  const { write, out } = workbench()
  write('out/.medjudge-scratch/owner', `${process.ppid} ${hostname()}`)
  expect(() => new Workspace(out)).toThrow('another run is writing')
})

test('a file in place of the folder is refused by its flag', () => {
  expect(() => new Workspace(workbench().write('file', 'text'))).toThrow('--out: ')
})
