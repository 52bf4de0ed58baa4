import { MedjudgeError } from '../core/errors.js'
import { isRecord, parseJson } from '../core/json.js'
import type { Line } from '../core/text-file.js'
import type { ErrorReply, ScoreReply } from './reply-schema.js'
import { scoreRequest } from './request-schema.js'
import type { Services } from './services.js'

export interface LineOptions {
  /** For rows that name no judge. */
  judge?: string | undefined
  explain?: boolean | undefined
  /** Fields to copy from each row to its reply, such as an id. */
  keep?: string[] | undefined
}

export interface ScoredLine {
  line: Line
  kept: Record<string, unknown>
  reply: ScoreReply | ErrorReply
}

/** Enough to keep every worker busy, and few enough to finish well within the deadline. */
const RESPONSES_IN_FLIGHT = 128

/** Scores lines that each hold a /score body, several at a time, and yields them in order. */
export async function* scoreLines(
  lines: AsyncIterable<Line>,
  services: Services,
  options: LineOptions,
): AsyncGenerator<ScoredLine> {
  const window: { scored: Promise<ScoredLine>; size: number }[] = []
  let inFlight = 0
  try {
    for await (const line of lines) {
      const started = start(line, services, options)
      window.push(started)
      inFlight += started.size
      while (inFlight >= RESPONSES_IN_FLIGHT) {
        const [oldest] = window.splice(0, 1)
        if (!oldest) break
        inFlight -= oldest.size
        yield await oldest.scored
      }
    }
  } catch (error) {
    // A file that is cut off still gives the rows before the cut.
    for (const { scored } of window) yield await scored
    throw error
  }
  for (const { scored } of window) yield await scored
}

function start(line: Line, { scoring, settings }: Services, options: LineOptions) {
  const kept: Record<string, unknown> = {}
  const done = (reply: ScoredLine['reply']): ScoredLine => ({ line, kept, reply })
  const failed = (error: unknown) => done({ error: MedjudgeError.from(error).toJSON() })
  try {
    const row = parseJson(line.text, settings)
    if (!isRecord(row))
      throw new MedjudgeError('invalid_request', 'expected one JSON object a line')
    for (const field of options.keep ?? []) {
      kept[field] = Object.hasOwn(row, field) ? row[field] : null
      if (!Object.hasOwn(scoreRequest.shape, field)) delete row[field]
    }
    row.judge ||= options.judge
    row.explain ??= options.explain
    const size = Array.isArray(row.responses) ? row.responses.length : 1
    return { scored: scoring.score(row).then(done, failed), size }
  } catch (error) {
    return { scored: Promise.resolve(failed(error)), size: 1 }
  }
}
