import type { Problems } from '../problems.js'
import type { Spool } from '../tables/spool.js'
import { Caller, type Subject } from './caller.js'
import type { Journal } from './journal.js'
import type { Judges } from './judges.js'

export interface Calling {
  judges: Judges
  subjects: Subject[]
  journal: Journal
  problems: Problems
  concurrency: number
  /** `total` is known once the files are read. */
  onProgress?(progress: { done: number; total?: number; note: string }): void
}

/** Judges into the journal, one subject at a time. Resolves to each one's resumed calls. */
export async function judgeAll<Job>(
  jobs: Spool<Job>,
  ask: (job: Job, caller: Caller) => Promise<unknown>,
  { subjects, journal, judges, concurrency, onProgress }: Calling,
): Promise<number[]> {
  const total = jobs.length * subjects.length
  const earlier: number[] = []
  let done = 0
  for (const subject of subjects) {
    const caller = new Caller({ subject, judges, journal })
    // The workers share one iterator, so the first to throw ends it for all.
    const queue = jobs[Symbol.asyncIterator]()
    const work = async () => {
      for await (const job of queue) {
        await ask(job, caller)
        const { calls, resumed, failed } = caller.totals
        const note = `${subject.name}: ${calls} calls, ${resumed} resumed, ${failed} failed`
        onProgress?.({ done: ++done, total, note })
      }
    }
    const ends = await Promise.allSettled(Array.from({ length: concurrency }, work))
    for (const end of ends) if (end.status === 'rejected') throw end.reason
    journal.reindex()
    earlier.push(caller.totals.resumed)
  }
  return earlier
}

/** Callers that only read the journal back, and report its failures as problems. */
export function replayers({ subjects, judges, journal, problems }: Calling): Caller[] {
  return subjects.map((subject) => {
    return new Caller({
      subject,
      judges,
      journal,
      onReplayedFailure: ({ place }, { code, message }) =>
        problems.failedCall({ place, message, code, subject: subject.name }),
    })
  })
}
