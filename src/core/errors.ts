/** Every error code, and whether the same request may succeed when it is sent again. */
const RETRYABLE = {
  malformed_request: false,
  invalid_request: false,
  invalid_reference: false,
  invalid_config: false,
  unauthorized: false,
  not_found: false,
  method_not_allowed: false,
  unknown_judge: false,
  request_timeout: true,
  version_mismatch: false,
  limit_exceeded: false,
  unreadable_image: false,
  inference_failed: true,
  upstream_failed: true,
  overloaded: true,
  deadline_exceeded: true,
  cancelled: true,
  // Only a client raises it, when no server answers.
  unreachable: true,
  internal: false,
} as const

export type ErrorCode = keyof typeof RETRYABLE
export const ERROR_CODES = Object.keys(RETRYABLE) as [ErrorCode, ...ErrorCode[]]

export interface ErrorBody {
  code: ErrorCode
  message: string
  retryable: boolean
  field?: string
}

interface ErrorDetails {
  /** The path of the input at fault, such as `images[2]`. */
  field?: string | undefined
  retryable?: boolean
  cause?: unknown
}

/** Messages reach logs, so they never quote a question, a reference or a response. */
export class MedjudgeError extends Error {
  override readonly name = 'MedjudgeError'
  readonly code: ErrorCode
  readonly field: string | undefined
  readonly retryable: boolean

  constructor(code: ErrorCode, message: string, details: ErrorDetails = {}) {
    super(message, { cause: details.cause })
    this.code = code
    this.field = details.field
    this.retryable = details.retryable ?? RETRYABLE[code]
  }

  static from(thrown: unknown): MedjudgeError {
    if (thrown instanceof MedjudgeError) return thrown
    return new MedjudgeError('internal', 'an unexpected error occurred', { cause: thrown })
  }

  static fromBody({ code, message, ...details }: ErrorBody): MedjudgeError {
    return new MedjudgeError(code, message, details)
  }

  toJSON(): ErrorBody {
    const { code, message, retryable, field } = this
    return { code, message, retryable, ...(field === undefined ? {} : { field }) }
  }
}
