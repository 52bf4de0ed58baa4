// The Hugging Face hub, through the cache and the variables that its Python client uses.
import { createHash, randomUUID } from 'node:crypto'
import { createWriteStream, existsSync } from 'node:fs'
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises'
import { homedir } from 'node:os'
import { dirname, join } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { z } from 'zod'
import type { Logger } from '../core/logger.js'

export const HUB_NAME = /^\w[\w.-]*(?:\/\w[\w.-]*)?$/
export const HUB_REVISION = /^\w[\w.-]*(?:\/\w[\w.-]*)*$/
const COMMIT = /^[0-9a-f]{40}$/
const LISTING_LIMIT_MS = 30_000

const hubFile = z.object({
  rfilename: z.string(),
  size: z.number().optional(),
  lfs: z.object({ sha256: z.string() }).optional(),
})
const listing = z.object({ sha: z.string().regex(COMMIT), siblings: z.array(hubFile) })

/** One commit of a model. */
export interface Snapshot {
  folder: string
  /** Absent when the hub was not asked, and the folder holds all that there is. */
  remote?: { names: string[]; download(name: string): Promise<void> }
}

/** The hub's answer that no retry or cache should hide. */
class Refusal extends Error {}

/** Falls back on the cache when the hub cannot be reached, so an outage stops no restart. */
export async function openSnapshot(
  name: string,
  revision: string,
  logger: Logger,
): Promise<Snapshot> {
  const root = join(cacheFolder(), `models--${name.replace('/', '--')}`)
  const ref = join(root, 'refs', revision)
  const cached = async (why: string): Promise<Snapshot> => {
    const commit = COMMIT.test(revision) ? revision : await readFile(ref, 'utf8').catch(() => '')
    const folder = join(root, 'snapshots', commit.trim())
    if (commit && existsSync(folder)) return { folder }
    throw new Error(`${name} is no folder and is not in ${cacheFolder()}, and ${why}`)
  }
  if (/^(1|true|yes|on)$/i.test(process.env.HF_HUB_OFFLINE ?? '')) {
    return cached('HF_HUB_OFFLINE is set')
  }
  let listed: z.infer<typeof listing>
  try {
    const path = `api/models/${name}/revision/${encodeURIComponent(revision)}?blobs=true`
    listed = listing.parse(await (await get(path, AbortSignal.timeout(LISTING_LIMIT_MS))).json())
  } catch (error) {
    if (error instanceof Refusal) {
      const hint = 'check the name and the revision, and set HF_TOKEN for a private model'
      throw new Error(`${name} is no folder, and ${error.message}; ${hint}`)
    }
    const snapshot = await cached(`the hub cannot be reached: ${causeOf(error)}`)
    logger.warn({ model: name }, 'the hub cannot be reached, so the cached model is used')
    return snapshot
  }
  const { sha, siblings } = listed
  const folder = join(root, 'snapshots', sha)
  // The ref only serves a later start without the hub, so a read-only cache may go without.
  if (revision !== sha) {
    await mkdir(dirname(ref), { recursive: true })
      .then(() => writeFile(ref, sha))
      .catch(() => {})
  }
  async function download(file: string): Promise<void> {
    logger.info({ model: name, file }, 'downloading from the hub')
    const path = `${name}/resolve/${sha}/${file.split('/').map(encodeURIComponent).join('/')}`
    const expected = siblings.find(({ rfilename }) => rfilename === file)
    await save(path, join(folder, file), expected).catch((error) => {
      throw new Error(`${file} could not be downloaded: ${causeOf(error)}`)
    })
  }
  return { folder, remote: { names: siblings.map(({ rfilename }) => rfilename), download } }
}

/** A file appears whole and checked, or not at all, even when several servers share a cache. */
async function save(path: string, target: string, expected?: z.infer<typeof hubFile>) {
  await mkdir(dirname(target), { recursive: true })
  const partial = `${target}.${randomUUID()}.incomplete`
  const hash = createHash('sha256')
  let size = 0
  async function* chunks() {
    for await (const chunk of (await get(path)).body ?? []) {
      hash.update(chunk)
      size += chunk.length
      yield chunk
    }
  }
  try {
    await pipeline(chunks, createWriteStream(partial))
    const digest = hash.digest('hex')
    if (size !== (expected?.size ?? size) || digest !== (expected?.lfs?.sha256 ?? digest)) {
      throw new Error('what arrived is not the file that the hub lists')
    }
    await rename(partial, target)
  } finally {
    await rm(partial, { force: true })
  }
}

async function get(path: string, signal: AbortSignal | null = null): Promise<Response> {
  const endpoint = (process.env.HF_ENDPOINT || 'https://huggingface.co').replace(/\/+$/, '')
  const token =
    process.env.HF_TOKEN || (await readFile(join(home(), 'token'), 'utf8').catch(() => ''))
  const headers: Record<string, string> = token.trim()
    ? { authorization: `Bearer ${token.trim()}` }
    : {}
  const response = await fetch(`${endpoint}/${path}`, { headers, signal })
  if (response.ok) return response
  await response.body?.cancel()
  const message = `the hub answered ${response.status}`
  throw [401, 403, 404].includes(response.status) ? new Refusal(message) : new Error(message)
}

function home(): string {
  const { HF_HOME, XDG_CACHE_HOME } = process.env
  return HF_HOME || join(XDG_CACHE_HOME || join(homedir(), '.cache'), 'huggingface')
}

function cacheFolder(): string {
  return process.env.HF_HUB_CACHE || join(home(), 'hub')
}

function causeOf(error: unknown): string {
  if (error instanceof z.ZodError) return 'its reply is no list of files'
  const { message, cause } = error as Error
  return cause instanceof Error && cause.message ? cause.message : message
}
