// What the deployment checks share: other programs, all on 127.0.0.1, and a tally of findings.
import { type ChildProcess, type SpawnOptions, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { type AddressInfo, createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'

export const ROOT = fileURLToPath(new URL('../..', import.meta.url))
export const SCRATCH = mkdtempSync(join(tmpdir(), 'medjudge-check-'))

const running = new Set<ChildProcess>()
process.on('exit', () => {
  for (const child of running) child.kill('SIGKILL')
  rmSync(SCRATCH, { recursive: true, force: true, maxRetries: 5 })
})
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1))

/** Returns what the program printed, and throws with it if the program fails. */
export function run(program: string, args: string[], input?: string): string {
  const options = { cwd: ROOT, input, encoding: 'utf8', maxBuffer: 2 ** 26 } as const
  const { status, stdout, stderr, error } = spawnSync(program, args, options)
  if (error) throw new Error(`cannot run ${program}; is it on the PATH? (${error.message})`)
  if (status !== 0) throw new Error(`${program} ${args.join(' ')} failed:\n${stdout}${stderr}`)
  return stdout.trim()
}

export interface Started {
  pid: number
  /** Polls until `test` holds. Throws, with the end of the log, if the program ends first. */
  until(what: string, test: () => unknown): Promise<void>
  /** The exit code, or the signal that ended it. */
  exited: Promise<number | string>
  stop(): Promise<number | string>
}

export function start(program: string, args: string[], options: SpawnOptions = {}): Started {
  const child = spawn(program, args, { cwd: ROOT, stdio: ['ignore', 'pipe', 'pipe'], ...options })
  running.add(child)
  let log = ''
  for (const stream of [child.stdout, child.stderr]) {
    stream?.on('data', (chunk) => {
      log = (log + chunk).slice(-3000)
    })
  }
  const exited = once(child, 'exit')
    .then(([code, signal]) => code ?? signal)
    .catch((error) => (log += error.message))
    .finally(() => running.delete(child))

  return {
    pid: child.pid ?? Number.NaN,
    exited,
    async until(what, test) {
      const giveUp = Date.now() + 600_000
      const holds = async () => test()
      while (!(await holds().catch(() => false))) {
        if (!running.has(child) || Date.now() > giveUp) {
          throw new Error(`${program}: gave up waiting for ${what}\n${log}`)
        }
        await sleep(500)
      }
    },
    stop() {
      child.kill('SIGTERM')
      return exited
    },
  }
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1')
  await once(server, 'listening')
  const { port } = server.address() as AddressInfo
  await once(server.close(), 'close')
  return port
}

export async function answers(url: string): Promise<boolean> {
  const reply = await fetch(url)
  await reply.arrayBuffer()
  return reply.ok
}

/** The built server with the settings of k8s/base, once it is ready. */
export async function startReplica(port: number, flags: string[] = []): Promise<Started> {
  const settings = ['--config', 'k8s/base/config.yaml', '--device', 'cpu', '--workers', '1']
  const args = ['dist/cli/main.js', 'serve', '--host', '127.0.0.1', '--port', `${port}`]
  const replica = start(process.execPath, [...args, ...settings, ...flags])
  await replica.until('readiness', () => answers(`http://127.0.0.1:${port}/health/ready`))
  return replica
}

export function check(holds: unknown, finding: string): void {
  console.log(`${holds ? 'ok  ' : 'FAIL'} ${finding}`)
  if (!holds) process.exitCode = 1
}
