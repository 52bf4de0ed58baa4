// A server's processes, as Linux lists them.
import { readdirSync, readFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'

const SAMPLE_EVERY_MS = 2000

export function treeOf(root: number): number[] {
  const all = readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .map((name) => ({ pid: Number(name), parent: fieldOf(`/proc/${name}/status`, 'PPid') }))
  const below = (pid: number): number[] => [
    pid,
    ...all.filter(({ parent }) => parent === pid).flatMap((child) => below(child.pid)),
  ]
  return below(root)
}

/** A page that several processes share is split between them, so that it counts once. */
export function residentMb(root: number): number {
  const kib = treeOf(root).map((pid) => fieldOf(`/proc/${pid}/smaps_rollup`, 'Pss'))
  return (kib.reduce((sum, each) => sum + each, 0) * 1024) / 1e6
}

export async function peakMbDuring(root: number, work: Promise<unknown>): Promise<number> {
  let peak = 0
  do peak = Math.max(peak, residentMb(root))
  while (await Promise.race([work.then(() => false), sleep(SAMPLE_EVERY_MS, true)]))
  return Math.max(peak, residentMb(root))
}

/** 0 for a process that has ended meanwhile. */
function fieldOf(path: string, name: string): number {
  try {
    return Number(new RegExp(`^${name}:\\s+(\\d+)`, 'm').exec(readFileSync(path, 'utf8'))?.[1] ?? 0)
  } catch {
    return 0
  }
}
