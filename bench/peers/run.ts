// medjudge beside its peers and the limit. docs/performance.md has the method.
import { mkdirSync, writeFileSync } from 'node:fs'
import { cpus as processors } from 'node:os'
import { join, resolve } from 'node:path'
import { Command, InvalidArgumentError, Option } from 'commander'
import { usableCpus } from '../../src/core/cpus.js'
import { chartOf } from './chart.js'
import { exactPart } from './exact-part.js'
import type { Bench, Part } from './part.js'
import { reportOf } from './report.js'
import { loadRows } from './rows.js'
import { install } from './setup.js'
import { levelPart, stepPart } from './step-part.js'
import { crossEncoder } from './tensors.js'
import { mixedPart, shortPart } from './text-part.js'

const PARTS = {
  short: shortPart,
  step: stepPart,
  mixed: mixedPart,
  exact: exactPart,
  level: levelPart,
}
const cpus = usableCpus()

function positive(text: string): number {
  if (!(Number(text) > 0)) throw new InvalidArgumentError('It must be a number above 0.')
  return Number(text)
}

function count(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('It must be a whole number above 0.')
  return Number(text)
}

const counts = (text: string): number[] => text.split(',').map(count)

const command = new Command('bench')
  .argument('<data>', 'the folder of data sets')
  .option('--out <folder>', 'for the peers, the figures, the report and the chart', 'runs/bench')
  .addOption(new Option('--only <parts...>', 'parts to run').choices(Object.keys(PARTS)))
  .option('--rounds <n>', 'how often each measurement is made', count, 3)
  .option('--scale <share>', 'shrinks the models’ workloads, for a quick look', positive, 1)
  .option('--infinity-batches <sizes>', 'a server for each; the best counts', counts, [1, 4, 32])
  .option('--litserve-workers <n>', 'processes that share the cores', count, cpus)
  .parse()
const flags = command.opts<
  Pick<Bench, 'rounds' | 'infinityBatches' | 'litserveWorkers'> & {
    out: string
    only?: string[]
    scale: number
  }
>()

const data = resolve(command.args[0] as string)
const out = resolve(flags.out)
mkdirSync(out, { recursive: true })
const installed = install(out)
const model = crossEncoder(installed.crossEncoder)
const bench: Bench = {
  ...flags,
  ...{ data, cpus, installed, model, figures: {} },
  rows: await loadRows(data, model.count),
  sized: (size) => Math.ceil(size * flags.scale),
}

const machine = `${cpus} cores of ${processors()[0]?.model}, Node ${process.versions.node}`
for (const [name, part] of Object.entries<Part>(PARTS)) {
  if (flags.only && !flags.only.includes(name)) continue
  await part(bench)
  const { figures } = bench
  const stored = { version: 1, machine, scale: flags.scale, figures }
  writeFileSync(join(out, 'figures.json'), JSON.stringify(stored))
  writeFileSync(join(out, 'chart.svg'), chartOf(figures))
}
const report = `${machine}\n\n${reportOf(bench.figures, cpus)}`
writeFileSync(join(out, 'report.md'), report)
console.log(report)
