import { expect, it } from 'vitest'
import { cgroupCpuQuota } from '../../src/core/cpus.js'

const quota = (files: Record<string, string>) => cgroupCpuQuota((path) => files[path])

it('fault 18: takes the tightest quota among a cgroup and its ancestors', () => {
  const files = {
    '/proc/self/cgroup': '0::/job/step\n',
    '/sys/fs/cgroup/job/step/cpu.max': 'max 100000\n',
    '/sys/fs/cgroup/job/cpu.max': '250000 100000\n',
    '/sys/fs/cgroup/cpu.max': '800000 100000\n',
  }
  expect(quota(files)).toBe(2.5)
})

it('reads a version 1 cgroup that a container mounts at its root', () => {
  const files = {
    '/proc/self/cgroup': '5:cpuset:/docker/abc\n4:cpu,cpuacct:/docker/abc\n',
    '/sys/fs/cgroup/cpu/cpu.cfs_quota_us': '50000\n',
    '/sys/fs/cgroup/cpu/cpu.cfs_period_us': '100000\n',
  }
  expect(quota(files)).toBe(0.5)
  expect(quota({ ...files, '/sys/fs/cgroup/cpu/cpu.cfs_quota_us': '-1\n' })).toBe(Infinity)
})

it('finds no quota on a system without cgroups', () => {
  expect(quota({})).toBe(Infinity)
})
