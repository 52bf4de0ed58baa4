import type { z } from 'zod'
import { encodeImages, type Judges, joinVersions, type RequestOptions } from './client/judges.js'
import { parseWith } from './core/parse.js'
import { createServices } from './scoring/services.js'
import { scoringSettings } from './scoring/settings.js'

/** The settings of a config file, less those of the HTTP server. */
export type JudgesSettings = z.input<typeof scoringSettings>

export interface LocalJudges extends Judges {
  /** Stops the models' worker processes. */
  close(): Promise<void>
}

/**
 * The judges in this process, behind the path that the server uses. Each loads when first used.
 *
 * @example
 * const judges = await createJudges()
 * const reply = await judges.score({ reference: 12.5, responses: ['12.4', '20'], kind: 'decimal' })
 * await judges.close()
 */
export async function createJudges(settings: JudgesSettings = {}): Promise<LocalJudges> {
  const given = { log_level: 'warn', ...settings }
  const parsed = parseWith(scoringSettings, given, { code: 'invalid_config' })
  const { scoring } = await createServices(parsed)
  return {
    score: (request, options) => run(options, (call) => scoring.score(encodeImages(request), call)),
    scoreBatch: (requests, options) =>
      run(options, (call) => scoring.scoreBatch(requests.map(encodeImages), call)).then(
        ({ items }) => items,
      ),
    compare: (request, options) =>
      run(options, (call) => scoring.compare(encodeImages(request), call)),
    list: async () => scoring.judges.describe(),
    close: () => scoring.judges.close(),
  }
}

/** As with the client, every failure is a rejection, and an abort rejects with its own reason. */
async function run<Reply>(
  options: RequestOptions | undefined,
  work: (call: { version: string | undefined; signal: AbortSignal | undefined }) => Promise<Reply>,
): Promise<Reply> {
  const signal = options?.signal
  signal?.throwIfAborted()
  const working = work({ version: joinVersions(options ?? {}), signal })
  return working.finally(() => signal?.throwIfAborted())
}
