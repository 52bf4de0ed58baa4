import { MedjudgeError } from '../core/errors.js'
import { parseJson } from '../core/json.js'
import { pastLimit } from '../core/parse.js'
import type { ScoringSettings } from '../scoring/settings.js'
import { CLIENT_STALL_SECONDS, unlessStalled } from './stalls.js'

export interface Upload {
  chunks: AsyncIterable<Uint8Array> | null
  /** The body, if it is here already and so needs no watch for stalls. */
  whole?(): Promise<Buffer | undefined>
  header(name: string): string | undefined
}

/** Uploads that go on when the budget is spent, so that some body always completes and frees it. */
const EXPRESS_LANES = 4

const UTF8 = new TextDecoder('utf-8', { fatal: true })

/**
 * Reads JSON bodies. Once unfinished uploads hold a full body's worth of memory, most of them
 * pause and TCP makes their senders wait: a burst of images is slowed, never refused.
 */
export class BodyReader {
  private heldBytes = 0
  private readonly express = new Set<Upload>()
  private readonly paused: (() => void)[] = []

  constructor(
    private readonly limits: ScoringSettings,
    private readonly stallSeconds = CLIENT_STALL_SECONDS,
  ) {}

  async read(upload: Upload): Promise<unknown> {
    const encoding = upload.header('content-encoding') ?? 'identity'
    if (encoding !== 'identity') {
      throw new MedjudgeError('malformed_request', 'send the body without a Content-Encoding')
    }
    const declared = Number(upload.header('content-length'))
    this.checkSize(declared)
    const bytes = (await upload.whole?.()) ?? (await this.receive(upload, declared))
    return parseJson(decode(bytes), this.limits, 'body')
  }

  private async receive(upload: Upload, declared: number): Promise<Buffer> {
    const startedAt = performance.now()
    const source = upload.chunks?.[Symbol.asyncIterator]()
    const chunks: Uint8Array[] = []
    let size = 0
    try {
      while (source) {
        // Only this wait is the sender's fault. A pause, below, is ours.
        const { done, value: chunk } = await unlessStalled(source.next(), this.stallSeconds)
        if (done) break
        chunks.push(chunk)
        size += chunk.length
        this.heldBytes += chunk.length
        this.checkSize(size)
        if (size !== declared) this.checkDeadline(startedAt)
        while (size !== declared && this.mustPause(upload)) {
          await new Promise<void>((resume) => this.paused.push(resume))
        }
      }
      return Buffer.concat(chunks, size)
    } catch (error) {
      // Not awaited, since it queues behind a read that may never end.
      source?.return?.().catch(() => {})
      if (error instanceof MedjudgeError) throw error
      throw new MedjudgeError('cancelled', 'the upload was cut off', { cause: error })
    } finally {
      this.heldBytes -= size
      this.express.delete(upload)
      const isSpent = this.heldBytes > this.limits.max_body_bytes
      const lanes = isSpent ? EXPRESS_LANES - this.express.size : this.paused.length
      for (const resume of this.paused.splice(0, lanes)) resume()
    }
  }

  private mustPause(upload: Upload): boolean {
    if (this.heldBytes <= this.limits.max_body_bytes) return false
    if (this.express.size < EXPRESS_LANES) this.express.add(upload)
    return !this.express.has(upload)
  }

  private checkDeadline(startedAt: number): void {
    const seconds = this.limits.deadline_seconds
    if (performance.now() - startedAt <= seconds * 1000) return
    const message = `body: still arriving after ${seconds} s (the setting deadline_seconds)`
    throw new MedjudgeError('deadline_exceeded', message, { field: 'body' })
  }

  private checkSize(size: number): void {
    const limit = this.limits.max_body_bytes
    if (size > limit) throw pastLimit('body', `larger than ${limit} bytes`, 'max_body_bytes')
  }
}

function decode(bytes: Buffer): string {
  try {
    return UTF8.decode(bytes)
  } catch {
    throw new MedjudgeError('malformed_request', 'body: not valid UTF-8', { field: 'body' })
  }
}
