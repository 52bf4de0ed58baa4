import type { CaseImage } from '../core/case.js'
import { MedjudgeError } from '../core/errors.js'
import { pastLimit } from '../core/parse.js'
import type { ScoringSettings } from './settings.js'

export interface Demand {
  judge: string
  responses: number
  textBytes: number
  images: readonly CaseImage[]
}

interface Load {
  responses: number
  bytes: number
}

type Limits = Pick<ScoringSettings, 'max_queued_responses' | 'max_queued_bytes'>

/** Of the memory that other judges leave free, so that even several stuck ones leave some. */
const JUDGE_SHARE = 0.75

/** What one request holds of the queue. */
export class Ticket {
  readonly demands: Demand[] = []
  released = false
}

/** Accounts for everything that waits to be judged, and holds each image once. */
export class Admission {
  private readonly images = new Map<string, { bytes: Uint8Array; users: number; judge: string }>()
  private readonly loads = new Map<string, Load>()

  constructor(private readonly limits: Limits) {}

  get bytes(): number {
    let total = 0
    for (const { bytes } of this.loads.values()) total += bytes
    return total
  }

  responsesByJudge(): [string, number][] {
    return [...this.loads].map(([judge, { responses }]) => [judge, responses])
  }

  /** Takes all of `demands` or none. Their images then point at the one copy that is held. */
  admit(ticket: Ticket, demands: readonly Demand[]): void {
    if (ticket.released) throw new MedjudgeError('deadline_exceeded', 'the request has ended')
    const before = demands.map(({ judge }) => this.loadOf(judge).responses)
    for (const demand of demands) this.add(demand)
    if (demands.every(({ judge }, at) => this.fits(judge, before[at] ?? 0, ticket))) {
      ticket.demands.push(...demands)
      return
    }
    for (const demand of demands) this.remove(demand)
    throw this.refusal([...ticket.demands, ...demands])
  }

  release(ticket: Ticket): void {
    ticket.released = true
    for (const demand of ticket.demands.splice(0)) this.remove(demand)
  }

  private fits(judge: string, responsesBefore: number, ticket: Ticket): boolean {
    const { max_queued_responses, max_queued_bytes } = this.limits
    const { responses, bytes } = this.loadOf(judge)
    if (responses > max_queued_responses || this.bytes > max_queued_bytes) return false
    if (bytes <= JUDGE_SHARE * (max_queued_bytes - (this.bytes - bytes))) return true
    // A request that has its judge to itself may pass the share, or it could never be served.
    const own = ticket.demands.filter((demand) => demand.judge === judge)
    return responsesBefore === sum(own.map((demand) => demand.responses))
  }

  /** 413 if the request would not fit in an empty queue either, since retrying is then futile. */
  private refusal(demands: readonly Demand[]): MedjudgeError {
    const { max_queued_responses, max_queued_bytes } = this.limits
    const alone = new Admission(this.limits)
    for (const demand of demands) alone.add(demand)
    if (alone.responsesByJudge().some(([, responses]) => responses > max_queued_responses)) {
      const cause = `the queue holds only ${max_queued_responses} responses`
      return pastLimit('', cause, 'max_queued_responses')
    }
    if (alone.bytes > max_queued_bytes) {
      return pastLimit('', `the queue holds only ${max_queued_bytes} bytes`, 'max_queued_bytes')
    }
    return new MedjudgeError('overloaded', 'the queue is full; retry shortly')
  }

  private add({ judge, responses, textBytes, images }: Demand): void {
    const load = this.loadOf(judge)
    load.responses += responses
    load.bytes += textBytes
    for (const image of images) {
      const held = this.images.get(image.hash) ?? { bytes: image.bytes, users: 0, judge }
      if (held.users++ === 0) {
        this.images.set(image.hash, held)
        load.bytes += held.bytes.length
      }
      image.bytes = held.bytes
    }
  }

  private remove({ judge, responses, textBytes, images }: Demand): void {
    const load = this.loadOf(judge)
    load.responses -= responses
    load.bytes -= textBytes
    for (const { hash } of images) {
      const held = this.images.get(hash)
      if (!held || --held.users > 0) continue
      this.images.delete(hash)
      this.loadOf(held.judge).bytes -= held.bytes.length
    }
  }

  private loadOf(judge: string): Load {
    const load = this.loads.get(judge) ?? { responses: 0, bytes: 0 }
    this.loads.set(judge, load)
    return load
  }
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0)
}
