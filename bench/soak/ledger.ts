// Sends good requests, and holds each answer against what the calm server gave that response alone.
import { setTimeout as sleep } from 'node:timers/promises'
import { noise } from '../../tests/support/bad-input.js'
import { post } from './server.js'

const ORGANS = ['liver', 'spleen', 'heart', 'left lung', 'kidney', 'pancreas', 'brain', 'colon']
const FILLER = ' The bones are intact, and the hila are symmetric.'
const TOLERANCE = 1e-5
const PATIENCE_MS = 180_000

interface Known {
  fields: object
  answers: { response: string; reward: number }[]
}

export class Ledger {
  readonly tally = { requests: 0, responses: 0, refusals: 0, lost: 0, wrong: 0, duplicated: 0 }
  private tries = 0

  private constructor(
    private readonly url: string,
    private readonly known: Known[],
  ) {}

  static async open(url: string): Promise<Ledger> {
    const known: Known[] = []
    for (const [index, reference] of ORGANS.entries()) {
      const image = (await noise(index, 256).jpeg().toBuffer()).toString('base64')
      const fields = {
        question: 'Which organ is abnormal?',
        ...(index % 2 ? { images: [image] } : {}),
        ...(index === 0 ? { options: ORGANS, reference: 'C' } : { reference }),
      }
      const answers = []
      for (const [at, organ] of ORGANS.entries()) {
        const response = `The ${organ}.${at % 4 === 3 ? FILLER.repeat(at) : ''}`
        const { body } = await post(url, { ...fields, responses: [response] })
        answers.push({ response, reward: body.results[0].reward })
      }
      known.push({ fields, answers })
    }
    return new Ledger(url, known)
  }

  /** A mix-up shows only between rewards that differ. */
  get distinctRewards(): string {
    const rewards = this.known.flatMap(({ answers }) => answers.map(({ reward }) => reward))
    return `${new Set(rewards.map((each) => Math.round(each / TOLERANCE))).size} of ${rewards.length}`
  }

  /** Only a 503 is retried. Any other failure loses the request's answers. */
  async send(): Promise<void> {
    const serial = this.tally.requests++
    const { fields, answers } = this.known[serial % this.known.length] as Known
    const asked = Array.from(
      { length: 1 + (serial % 3) },
      (_, at) => answers[(serial * 5 + (serial >> 3) * (at + 1)) % answers.length],
    )
    this.tally.responses += asked.length
    const results = await this.resultsOf({ ...fields, responses: asked.map((one) => one.response) })
    this.tally.duplicated += Math.max(0, results.length - asked.length)
    for (const [at, { reward }] of asked.entries()) {
      const got = results[at]?.reward
      if (typeof got !== 'number') this.tally.lost++
      else if (Math.abs(got - reward) > TOLERANCE) this.tally.wrong++
    }
  }

  /** The server logs a line for each reply, so an id that it logs twice was answered twice. */
  checkLog(lines: string[]): void {
    const ids = lines.flatMap((line) => /"request_id":"(try-\d+)".*"status":/.exec(line)?.[1] ?? [])
    if (ids.length === 0) throw new Error('the log names no request')
    this.tally.duplicated += ids.length - new Set(ids).size
  }

  private async resultsOf(request: object): Promise<{ reward?: number }[]> {
    const signal = AbortSignal.timeout(PATIENCE_MS)
    try {
      for (;;) {
        const id = `try-${this.tries++}`
        const init = { signal, headers: { 'x-request-id': id } }
        const { status, headers, body } = await post(this.url, request, init)
        if (headers.get('x-request-id') !== id) this.tally.duplicated++
        if (status !== 503) {
          if (status !== 200) console.error(`${id}: ${JSON.stringify(body)}`)
          return body.results ?? []
        }
        this.tally.refusals++
        await sleep(1000 * Number(headers.get('retry-after')))
      }
    } catch (error) {
      console.error(error)
      return []
    }
  }
}
