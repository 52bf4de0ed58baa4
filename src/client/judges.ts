import { MedjudgeError } from '../core/errors.js'
import type {
  CompareReply,
  ErrorReply,
  JudgeDescription,
  ScoreReply,
} from '../scoring/reply-schema.js'
import type { CompareRequest, ScoreRequest } from '../scoring/request-schema.js'

/** Base64, a data URL, a path or URL that the judges may read, or a file's bytes. */
export type ImageInput = string | Uint8Array

type WithImageBytes<Request> = Omit<Request, 'images'> & { images?: readonly ImageInput[] | null }

export type ScoreInput = WithImageBytes<ScoreRequest>
export type CompareInput = WithImageBytes<CompareRequest>

export interface RequestOptions {
  signal?: AbortSignal
  /** Fails with `version_mismatch` unless the judge has this version, or one of these. */
  version?: string | readonly string[]
}

/** The same calls, whether the judges run in this process or behind a server. */
export interface Judges {
  /** Rejects when no response could be judged; otherwise a failed one has its error in its place. */
  score(request: ScoreInput, options?: RequestOptions): Promise<ScoreReply>
  /** Item i is the reply to request i, or its error. */
  scoreBatch(
    requests: readonly ScoreInput[],
    options?: RequestOptions,
  ): Promise<(ScoreReply | ErrorReply)[]>
  compare(request: CompareInput, options?: RequestOptions): Promise<CompareReply>
  list(): Promise<JudgeDescription[]>
}

/** One reward for each response. It throws the first error, so that none can pass for a number. */
export function rewardsOf(reply: ScoreReply | ErrorReply): number[] {
  return ('error' in reply ? [reply] : reply.results).map((result) => {
    if ('error' in result) throw MedjudgeError.fromBody(result.error)
    return result.reward
  })
}

/** The request as JSON can carry it. */
export function encodeImages(request: ScoreInput | CompareInput): object {
  if (!Array.isArray(request?.images)) return request
  const images = request.images.map((image: ImageInput) => {
    if (!(image instanceof Uint8Array)) return image
    const base64 = Buffer.from(image.buffer, image.byteOffset, image.length).toString('base64')
    return `data:;base64,${base64}`
  })
  return { ...request, images }
}

export function joinVersions({ version }: RequestOptions): string | undefined {
  return typeof version === 'object' ? version.join(',') : version
}
