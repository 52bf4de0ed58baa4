import { destination, type Logger, pino, stdTimeFunctions } from 'pino'

export type { Logger }

export const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const
export type LogLevel = (typeof LOG_LEVELS)[number]

/** JSON lines on stderr, which leaves stdout to a command's results. Never log a case's text. */
export function createLogger(level: LogLevel): Logger {
  return pino(
    {
      level,
      base: null,
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
    },
    destination({ fd: 2, sync: true }),
  )
}

/** Where an unexpected error came from, without its message, which may quote a case's text. */
export function traceOf(thrown: unknown): { type: string; stack?: string } {
  if (!(thrown instanceof Error)) return { type: typeof thrown }
  const frames = (thrown.stack ?? '').replace(thrown.message, '').split('\n')
  return { type: thrown.name, stack: frames.filter((line) => /^\s+at /.test(line)).join('\n') }
}
