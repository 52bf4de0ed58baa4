import { pino } from 'pino'

/** A logger whose lines a test can read. */
export function recordingLogger(level = 'info') {
  const lines: Record<string, unknown>[] = []
  const logger = pino({ level }, { write: (line) => lines.push(JSON.parse(line)) })
  return { logger, lines }
}
