import { env, InferenceSession } from 'onnxruntime-node'
import type { Placement } from './protocol.js'

// Its errors are thrown too, and printed ones would break the JSON log.
env.logLevel = 'fatal'

/** Threads that wait awake during a run, and sleep once it ends. */
const SPINNING = { session: { intra_op: { allow_spinning: '1' }, force_spinning_stop: '1' } }

/** Only a session whose cores nobody else wants should be `spinning`. */
export function openSession(path: string, { provider, threads }: Placement, spinning = false) {
  return InferenceSession.create(path, {
    ...sessionOptions(threads),
    ...(spinning && { extra: SPINNING }),
    executionProviders: [provider],
  })
}

export function sessionOptions(threads: number) {
  return {
    intraOpNumThreads: threads,
    interOpNumThreads: 1,
    // A plan is kept for each input length, which only grows the process.
    enableMemPattern: false,
    logSeverityLevel: 4,
    // Spinning threads would spend a container's CPU quota on waiting.
    extra: { session: { intra_op: { allow_spinning: '0' } } },
  } satisfies InferenceSession.SessionOptions
}
