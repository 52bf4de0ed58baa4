import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { LRUCache } from 'lru-cache'
import { sha256 } from '../core/hash.js'
import { isRecord } from '../core/json.js'
import { fieldError, shortName } from '../core/parse.js'
import type { ImageFile } from './item.js'

const URL_START = /^https?:\/\//i
const INLINE = /^(?:data:[^,]*;base64,|(?=(?:iVBORw0K|\/9j\/|R0lGOD|UklGR)[^.]*$)|(?=[^.]{300,}$))/
const MAX_IMAGE_BYTES = 256 * 1024 * 1024

/** Turns an image cell into a file, so that items hold no pixels while they wait. */
export class ImageFiles {
  private readonly hashes = new LRUCache<string, string>({ max: 1024 })

  constructor(private readonly scratch: string) {}

  /** A path under one of `folders`, a URL, base64, bytes, or the datasets library's {bytes, path}. */
  locate(cell: unknown, folders: readonly string[]): ImageFile {
    const source = isRecord(cell)
      ? (cell.bytes ?? cell.path ?? cell.url ?? cell.image ?? cell)
      : cell
    if (source instanceof Uint8Array) return this.keep(source)
    if (typeof source !== 'string') throw unreadable('expected a path, base64 or bytes')
    const text = source.trim()
    if (URL_START.test(text)) return { location: text, hash: sha256(text) }
    const prefix = INLINE.exec(text)?.[0]
    if (prefix !== undefined) return this.keep(Buffer.from(text.slice(prefix.length), 'base64'))

    const path = text.replace(/^file:\/\//i, '').replaceAll('\\', '/')
    const location = folders.map((folder) => resolve(folder, path)).find(existsSync)
    if (location) return { location, hash: this.hashOf(location) }
    throw unreadable(`no file ${shortName(path)} under ${folders[0]}; --images names the folder`)
  }

  private keep(bytes: Uint8Array): ImageFile {
    if (bytes.length === 0) throw unreadable('the image is empty')
    const hash = sha256(bytes)
    const location = join(this.scratch, hash)
    if (!existsSync(location)) writeFileSync(location, bytes)
    return { location, hash }
  }

  private hashOf(location: string): string {
    const known = this.hashes.get(location)
    if (known) return known
    try {
      const status = statSync(location)
      if (!status.isFile()) throw new Error('not a file')
      if (status.size > MAX_IMAGE_BYTES) throw new Error('larger than 256 MB')
      const hash = sha256(readFileSync(location))
      this.hashes.set(location, hash)
      return hash
    } catch (error) {
      throw unreadable(`${location}: ${(error as Error).message}`)
    }
  }
}

export function isUrl({ location }: ImageFile): boolean {
  return URL_START.test(location)
}

/** Files travel as bytes, so that a server needs no access to ours. */
export async function imageForCase(image: ImageFile): Promise<string | Buffer> {
  return isUrl(image) ? image.location : imageBytes(image)
}

export function imageBytes({ location }: ImageFile): Promise<Buffer> {
  return readFile(location).catch((error: Error) => {
    throw unreadable(error.message)
  })
}

function unreadable(cause: string) {
  return fieldError('unreadable_image', 'image', cause)
}
