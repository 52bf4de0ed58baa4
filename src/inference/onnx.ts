import { env, InferenceSession } from 'onnxruntime-node'
import type { Placement } from './protocol.js'

// Its errors are thrown too, and printed ones would break the JSON log.
env.logLevel = 'fatal'

export function openSession(path: string, { provider, threads }: Placement) {
  return InferenceSession.create(path, {
    ...sessionOptions(threads),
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
