import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { hostname } from 'node:os'
import { join } from 'node:path'
import { fieldError } from '../core/parse.js'

/** The output folder, with room for one run's scratch files. */
export class Workspace {
  readonly scratch: string

  constructor(private readonly out: string) {
    this.scratch = join(out, '.medjudge-scratch')
    const owner = join(this.scratch, 'owner')
    if (isHeld(owner)) {
      const cause = `another run is writing to ${out}; if none is, delete ${this.scratch}`
      throw fieldError('invalid_request', '--out', cause)
    }
    try {
      this.close()
      mkdirSync(this.scratch, { recursive: true })
      writeFileSync(owner, `${process.pid} ${hostname()}`)
    } catch (error) {
      throw fieldError('invalid_request', '--out', (error as Error).message)
    }
  }

  path(name: string): string {
    return join(this.out, name)
  }

  /** Whole or not at all. */
  publish(name: string, text: string): void {
    const draft = join(this.scratch, name)
    writeFileSync(draft, text)
    renameSync(draft, this.path(name))
  }

  close(): void {
    rmSync(this.scratch, { recursive: true, force: true })
  }
}

/** A killed run leaves its file behind, so the process that it names must still exist. */
function isHeld(owner: string): boolean {
  try {
    const [pid, host] = readFileSync(owner, 'utf8').split(' ')
    return host === hostname() && Number(pid) !== process.pid && process.kill(Number(pid), 0)
  } catch {
    return false
  }
}
