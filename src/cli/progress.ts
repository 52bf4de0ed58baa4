import { SingleBar } from 'cli-progress'

export interface Progress {
  update(done: number, note: string): void
  stop(): void
}

const LOG_INTERVAL_MS = 10_000

/** A bar on stderr; in a log file, a line now and then. Without a total, only the note. */
export function startProgress(total: number | undefined): Progress {
  const bar = new SingleBar({
    format: total ? '{bar} {percentage}% | {note} | {eta_formatted} left' : '{note}',
    stream: process.stderr,
    barsize: 30,
    barCompleteChar: '█',
    barIncompleteChar: '░',
    etaBuffer: 1000,
    clearOnComplete: true,
    linewrap: true,
    noTTYOutput: true,
    notTTYSchedule: LOG_INTERVAL_MS,
  })
  bar.start(total || 1, 0, { note: 'starting' })
  return { update: (done, note) => bar.update(done, { note }), stop: () => bar.stop() }
}
