import { constants } from 'node:fs'
import { open, readlink, realpath } from 'node:fs/promises'
import { isAbsolute, relative, resolve, sep } from 'node:path'
import { MedjudgeError } from '../core/errors.js'
import { fieldError, pastLimit } from '../core/parse.js'

interface FileOptions {
  roots: readonly string[]
  maxBytes: number
  field: string
}

export function isUnder(root: string, path: string): boolean {
  const step = relative(root, path)
  return step.split(sep)[0] !== '..' && !isAbsolute(step)
}

/** Where a path may lead, found without the disk, so that a refusal tells nothing of what exists. */
export function candidatePaths(path: string, roots: readonly string[], field: string): string[] {
  const candidates = roots.flatMap((root) => {
    const candidate = resolve(root, path)
    return isUnder(root, candidate) ? [candidate] : []
  })
  if (candidates.length === 0) throw outsideRoots(field)
  return candidates
}

/** Reads the first candidate that exists. */
export async function readImageFile(candidates: string[], options: FileOptions): Promise<Buffer> {
  const { field } = options
  for (const candidate of candidates) {
    try {
      return await readUnderRoots(await realpath(candidate), options)
    } catch (error) {
      if (error instanceof MedjudgeError) throw error
      const { code } = error as NodeJS.ErrnoException
      if (code === 'ENOENT' || code === 'ENOTDIR') continue
      throw new MedjudgeError('unreadable_image', `${field}: the file cannot be read (${code})`, {
        field,
        retryable: code === 'EIO' || code === 'EMFILE' || code === 'ESTALE',
      })
    }
  }
  throw fieldError('unreadable_image', field, 'no such file on the server')
}

async function readUnderRoots(path: string, { roots, maxBytes, field }: FileOptions) {
  const realRoots = await Promise.all(roots.map((root) => realpath(root).catch(() => root)))
  const checkInside = (real: string) => {
    if (!realRoots.some((root) => isUnder(root, real))) throw outsideRoots(field)
  }
  checkInside(path)
  // Without O_NONBLOCK, opening a named pipe would wait for ever.
  const file = await open(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK)
  try {
    // A folder may have become a link since the check. Linux says what was really opened.
    checkInside(await readlink(`/proc/self/fd/${file.fd}`).catch(() => path))
    const status = await file.stat()
    if (!status.isFile()) throw fieldError('unreadable_image', field, 'not a regular file')
    if (status.size > maxBytes) {
      throw pastLimit(field, `the file is larger than ${maxBytes} bytes`, 'max_body_bytes')
    }
    return await file.readFile()
  } finally {
    await file.close()
  }
}

function outsideRoots(field: string): MedjudgeError {
  const cause = 'files are read only under the folders in the setting image_roots; or send base64'
  return fieldError('invalid_request', field, cause)
}
