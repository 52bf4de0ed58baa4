import { readFileSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { posix } from 'node:path'

/** A file's text, or undefined where there is none. */
type ReadFile = (path: string) => string | undefined

const CGROUP_ROOT = '/sys/fs/cgroup'

/** Affinity and cgroup quota together: a container limited to 2 CPUs still sees all of its host's. */
export function usableCpus(): number {
  return Math.max(1, Math.min(availableParallelism(), Math.floor(cgroupCpuQuota(readIfThere))))
}

/** The tightest quota on this process's cgroup or its ancestors, in CPUs; Infinity without one. */
export function cgroupCpuQuota(read: ReadFile): number {
  const quotas = (read('/proc/self/cgroup') ?? '').split('\n').flatMap((line) => {
    const [, controllers, path] = /^\d+:([^:]*):(\/.*)$/.exec(line) ?? []
    if (controllers === undefined || path === undefined) return []
    if (controllers === '') return lineage(path).map((each) => unifiedQuota(read, each))
    if (!controllers.split(',').includes('cpu')) return []
    return lineage(path).map((each) => legacyQuota(read, each))
  })
  // No quota is written "max" or -1.
  return Math.min(...quotas.filter((quota) => quota > 0))
}

function unifiedQuota(read: ReadFile, path: string): number {
  const [quota, period] = (read(posix.join(CGROUP_ROOT, path, 'cpu.max')) ?? '').split(' ')
  return Number(quota) / Number(period)
}

function legacyQuota(read: ReadFile, path: string): number {
  const value = (name: string) => Number(read(posix.join(CGROUP_ROOT, 'cpu', path, name)))
  return value('cpu.cfs_quota_us') / value('cpu.cfs_period_us')
}

function lineage(path: string): string[] {
  return path === '/' ? [path] : [path, ...lineage(posix.dirname(path))]
}

function readIfThere(path: string): string | undefined {
  try {
    return readFileSync(path, 'utf8')
  } catch {
    return undefined
  }
}
