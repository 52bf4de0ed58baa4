import { isAbsolute } from 'node:path'
import { fileURLToPath } from 'node:url'
import pLimit from 'p-limit'
import type { CaseImage } from '../core/case.js'
import { sha256 } from '../core/hash.js'
import { fieldError } from '../core/parse.js'
import { formatOf } from './format.js'
import { candidatePaths, isUnder, readImageFile } from './source-file.js'
import { fetchImage, listedUrl } from './source-url.js'

export interface ImageAccess {
  /** Absolute paths of folders. */
  roots: readonly string[]
  hosts: readonly string[]
  maxBytes: number
}

/** An image in a file or at a URL, which is read only once its request is admitted. */
export interface RemoteImage {
  location: string
  field: string
  load(signal: AbortSignal): Promise<CaseImage>
}

export type ImageSource = CaseImage | RemoteImage

const CONCURRENT_READS = 16
const MAX_PATH_LENGTH = 4096
const MAX_BARE_NAME = 512
const NOT_BASE64 = /[^A-Za-z0-9+/_=\s-]/

/** Turns the strings in a request into image bytes, within what the operator allows. */
export class ImageSources {
  // Apart, so that a slow host does not hold up files.
  private readonly fileSlot = pLimit(CONCURRENT_READS)
  private readonly urlSlot = pLimit(CONCURRENT_READS)

  constructor(private readonly access: ImageAccess) {}

  locate(text: string, field: string): ImageSource {
    const source = text.trim()
    if (/^data:/i.test(source)) return caseImage(decodeDataUrl(source, field), field)
    if (/^https?:\/\//i.test(source)) return this.atUrl(source, field)
    if (/^file:\/\//i.test(source)) return this.inFile(filePath(source, field), field)
    if (this.isPath(source)) return this.inFile(source, field)
    return caseImage(decodeBase64(source, field), field)
  }

  /** A JPEG's base64 starts with "/9j/", so a leading slash alone does not make a path. */
  private isPath(source: string): boolean {
    if (source.length > MAX_PATH_LENGTH) return false
    if (/\.\w{1,8}$/.test(source)) return true
    if (!isAbsolute(source)) return this.access.roots.length > 0 && isBareName(source)
    return !source.startsWith('/9j/') || this.access.roots.some((root) => isUnder(root, source))
  }

  private atUrl(source: string, field: string): RemoteImage {
    const url = listedUrl(source, this.access.hosts, field)
    return {
      location: url.href,
      field,
      load: (signal) =>
        this.urlSlot(async () =>
          caseImage(await fetchImage(url, { ...this.access, field, signal }), field),
        ),
    }
  }

  private inFile(path: string, field: string): RemoteImage {
    const candidates = candidatePaths(path, this.access.roots, field)
    return {
      location: path,
      field,
      load: (signal) =>
        this.fileSlot(async () => {
          signal.throwIfAborted()
          return caseImage(await readImageFile(candidates, { ...this.access, field }), field)
        }),
    }
  }
}

/** DICOM files go by names such as SE1/IM0001, which are valid base64 too, but of no image. */
function isBareName(source: string): boolean {
  const couldBe = source.length > 0 && source.length <= MAX_BARE_NAME && !/[=\n]/.test(source)
  return couldBe && (NOT_BASE64.test(source) || !formatOf(Buffer.from(source, 'base64')))
}

export function isRemote(source: ImageSource): source is RemoteImage {
  return 'load' in source
}

function caseImage(bytes: Uint8Array, field: string): CaseImage {
  if (bytes.length === 0) throw fieldError('unreadable_image', field, 'the image is empty')
  return { hash: sha256(bytes), bytes, field }
}

function decodeDataUrl(source: string, field: string): Uint8Array {
  const comma = source.indexOf(',')
  if (comma < 0 || source.slice(Math.max(0, comma - 7), comma).toLowerCase() !== ';base64') {
    throw fieldError('unreadable_image', field, 'a data URL must read data:image/...;base64,...')
  }
  return decodeBase64(source.slice(comma + 1), field)
}

function decodeBase64(text: string, field: string): Uint8Array {
  // Buffer skips characters that it does not know, and stops at padding in the middle.
  const padding = text.indexOf('=')
  if (NOT_BASE64.test(text) || (padding >= 0 && /[^=\s]/.test(text.slice(padding)))) {
    throw fieldError('unreadable_image', field, 'not base64, a data URL, a file path or a URL')
  }
  return Buffer.from(text, 'base64')
}

function filePath(url: string, field: string): string {
  try {
    return fileURLToPath(url)
  } catch {
    throw fieldError('invalid_request', field, 'not a valid file URL')
  }
}
