import type { InferenceSession } from 'onnxruntime-node'
import { openSession } from './onnx.js'
import type { Station } from './protocol.js'

/**
 * An ONNX graph in a worker. A session's threads are fixed, and more of them than cores slow every
 * run, so borrowing the cores of idle workers takes a second session.
 */
export class Graph {
  #wide: InferenceSession | undefined

  private constructor(
    readonly session: InferenceSession,
    private readonly path: string,
    private readonly station: Station,
  ) {}

  static async open(path: string, station: Station): Promise<Graph> {
    return new Graph(await openSession(path, station), path, station)
  }

  /** Only for a graph whose results do not depend on its threads, or load would move a score. */
  async widen(): Promise<void> {
    const { provider, loneThreads: threads } = this.station
    if (threads) this.#wide = await openSession(this.path, { provider, threads }, true)
  }

  run(feeds: InferenceSession.FeedsType, outputs = this.session.outputNames) {
    const session = (this.station.othersAreIdle?.() && this.#wide) || this.session
    return session.run(feeds, outputs)
  }
}
