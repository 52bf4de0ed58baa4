import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { groupByKey } from '../../../src/eval/tables/spool.js'
import { workbench } from '../support.js'

test.each([200, 1e6])(
  'interleaved groups come whole and in order, in parts of %d',
  async (size) => {
    const { folder } = workbench()
    async function* entries() {
      for (let at = 0; at < 300; at += 1) yield [`g${at % 100}`, at] as const
    }
    const groups = []
    for await (const group of groupByKey(entries(), join(folder, 'groups'), size))
      groups.push(group)
    expect(groups.sort(([a], [b]) => a - b)).toEqual(
      Array.from({ length: 100 }, (_, at) => [at, at + 100, at + 200]),
    )
    expect(readdirSync(folder)).toEqual([])
  },
)
