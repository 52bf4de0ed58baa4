// The built server on a free local port, as the soak and its neighbours start and watch it.
import { openSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { Command } from 'commander'
import { answers, freePort, run, SCRATCH, start } from '../../scripts/deploy/programs.js'

export interface ServerFlags {
  bundle?: string
  memoryMib: number
}

export function command(name: string): Command {
  return new Command(name)
    .option('--bundle <folder>', 'the model to serve (default: the baseline)')
    .option('--memory-mib <n>', "the cap on each process's data, by ulimit -d", Number, 1024)
}

export type Server = Awaited<ReturnType<typeof serve>>

/** With no cache, so that every score is computed. `wrapper` is a program to run it under. */
export async function serve(flags: ServerFlags, settings: object, wrapper: string[] = []) {
  const port = await freePort()
  const judges = flags.bundle ? { baseline: { bundle: resolve(flags.bundle) } } : {}
  const all = { port, judges, cache_bytes: 0, log_requests_per_second: 1e6, ...settings }
  const args = Object.entries(all).flatMap(([name, value]) => [
    `--${name.replaceAll('_', '-')}`,
    JSON.stringify(value),
  ])
  const logFile = join(SCRATCH, `${port}.log`)
  const capped = `ulimit -d ${flags.memoryMib * 1024} && exec "$@"`
  const program = [...wrapper, process.execPath, 'dist/cli/main.js', 'serve', '--host', '127.0.0.1']
  const started = start('sh', ['-c', capped, 'sh', ...program, '--device', 'cpu', ...args], {
    stdio: ['ignore', 'ignore', openSync(logFile, 'w')],
  })
  const url = `http://127.0.0.1:${port}`
  const log = () => readFileSync(logFile, 'utf8').split('\n').filter(Boolean)
  await started
    .until('readiness', () => answers(`${url}/health/ready`))
    .catch((cause) => Promise.reject(new Error(log().join('\n'), { cause })))

  /** The server, then its workers. */
  function processes(): { pid: number; mib: number }[] {
    const rows = run('ps', ['-o', 'pid=,rss=', '-p', `${started.pid}`, '--ppid', `${started.pid}`])
    return rows
      .split('\n')
      .map((row) => row.trim().split(/\s+/).map(Number))
      .map(([pid = 0, kib = 0]) => ({ pid, mib: Math.round(kib / 1024) }))
      .sort((a, b) => Number(b.pid === started.pid) - Number(a.pid === started.pid))
  }

  async function metric(name: string): Promise<number> {
    const lines = (await (await fetch(`${url}/metrics`)).text()).split('\n')
    const samples = lines.filter((line) => line.split(/[ {]/)[0] === `medjudge_${name}`)
    return samples.reduce((sum, line) => sum + Number(line.split(' ').at(-1)), 0)
  }

  return { ...started, url, log, processes, metric }
}

export async function post(url: string, body: unknown, init: RequestInit = {}) {
  const text = typeof body === 'string' ? body : JSON.stringify(body)
  const reply = await fetch(`${url}/score`, { method: 'POST', body: text, ...init })
  return { status: reply.status, headers: reply.headers, body: JSON.parse(await reply.text()) }
}
