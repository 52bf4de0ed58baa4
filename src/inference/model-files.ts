import { createHash } from 'node:crypto'
import { createReadStream, existsSync, statSync } from 'node:fs'
import { join, posix, resolve } from 'node:path'
import { hashValue } from '../core/hash.js'
import type { Logger } from '../core/logger.js'
import { readText } from '../core/text-file.js'
import { HUB_NAME, openSnapshot, type Snapshot } from './hub.js'

/** How a tensor in an ONNX file names the file that holds its data: key "location", then a value. */
const LOCATION = Buffer.from('\x0a\x08location\x12', 'latin1')
const LONGEST_ENTRY_BYTES = 1024
const LFS_POINTER = 'version https://git-lfs'

/** By path: the size and the time of change that a file had when it was hashed. */
export type Stamps = Record<string, string>

interface Whereabouts {
  /** A relative folder starts here. */
  configDir: string
  revision?: string | undefined
  logger: Logger
}

/** A model in a folder or on the hub. Files are downloaded and hashed as they are asked for. */
export class ModelFiles {
  readonly stamps: Stamps = {}
  readonly #hashes = new Map<string, string>()

  private constructor(private readonly snapshot: Snapshot) {}

  /** A folder of that name comes before the hub. */
  static async open(model: string, { configDir, revision, logger }: Whereabouts) {
    const folder = resolve(configDir, model)
    const found = statSync(folder, { throwIfNoEntry: false })
    if (found && !found.isDirectory()) throw new Error(`${folder} is a file; name its folder`)
    if (found) return new ModelFiles({ folder })
    if (!HUB_NAME.test(model)) throw new Error(`${folder} is no folder`)
    return new ModelFiles(await openSnapshot(model, revision ?? 'main', logger))
  }

  get folder(): string {
    return this.snapshot.folder
  }

  /** Of the contents of the files asked for so far, wherever they lie and whatever their names. */
  get fingerprint(): string {
    return hashValue([...this.#hashes.values()].sort())
  }

  has(name: string): boolean {
    return this.snapshot.remote?.names.includes(name) || existsSync(join(this.folder, name))
  }

  /** The file's path. */
  async file(name: string): Promise<string> {
    await this.#take(name)
    return join(this.folder, name)
  }

  /** The path of an ONNX file, once the files that hold its weights are there too. */
  async graph(name: string): Promise<string> {
    for (const location of await this.#take(name)) {
      await this.#take(posix.join(posix.dirname(name), location))
    }
    return join(this.folder, name)
  }

  async text(name: string): Promise<string> {
    return readText(await this.file(name))
  }

  async json(name: string): Promise<unknown> {
    const text = await this.text(name)
    try {
      return JSON.parse(text)
    } catch (error) {
      throw new Error(`${name} is not valid JSON: ${(error as Error).message}`)
    }
  }

  /** Hashes a file, and in the same pass finds the data files that it names. */
  async #take(name: string): Promise<Set<string>> {
    const path = join(this.folder, name)
    if (posix.normalize(name.replaceAll('\\', '/')).startsWith('../')) {
      throw new Error(`${name} lies outside the model's folder`)
    }
    if (!this.has(name)) throw new Error(`${this.folder} has no ${name}`)
    if (!existsSync(path)) await this.snapshot.remote?.download(name)
    this.stamps[path] = stampOf(path)
    const hash = createHash('sha256')
    const locations = new Set<string>()
    let tail: Buffer | undefined
    for await (const chunk of createReadStream(path, { highWaterMark: 1 << 20 })) {
      if (!tail && chunk.toString('latin1', 0, LFS_POINTER.length) === LFS_POINTER) {
        throw new Error(`${name} is only a Git LFS pointer; run git lfs pull`)
      }
      hash.update(chunk)
      const joined = tail && name.endsWith('.onnx') ? Buffer.concat([tail, chunk]) : chunk
      if (name.endsWith('.onnx')) for (const each of locationsIn(joined)) locations.add(each)
      tail = joined.subarray(-LONGEST_ENTRY_BYTES)
    }
    this.#hashes.set(name, hash.digest('hex'))
    return locations
  }
}

/** For a worker that starts later, which must not load other weights under the same version. */
export function checkStamps(stamps: Stamps): void {
  for (const [path, stamp] of Object.entries(stamps)) {
    if (stampOf(path) !== stamp) throw new Error(`${path} has changed; restart the service`)
  }
}

function stampOf(path: string): string {
  const { size, mtimeMs } = statSync(path)
  return `${size} ${mtimeMs}`
}

function* locationsIn(bytes: Buffer): Generator<string> {
  for (let at = bytes.indexOf(LOCATION); at >= 0; at = bytes.indexOf(LOCATION, at + 1)) {
    // The name's length is a varint of one byte or two.
    const [low = 0, high = 0] = bytes.subarray(at + LOCATION.length)
    const start = at + LOCATION.length + (low < 128 ? 1 : 2)
    const end = start + (low < 128 ? low : low - 128 + high * 128)
    if (end <= bytes.length) yield bytes.toString('utf8', start, end)
  }
}
