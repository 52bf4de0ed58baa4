import type { BriefScore } from '../calls/caller.js'
import { type AuditFigure, ORIGINS } from '../report/audit.js'
import { estimate } from '../statistics/estimate.js'
import { Blocks, Tally } from '../statistics/tally.js'
import { CHECKS, type CheckName, meets } from './checks.js'
import type { Job, Trial } from './plan.js'
import { PROBES, type Probe } from './probes.js'

/** Collects an audit's figures, for each probe and for each of its kinds. */
export class Scorecard {
  private readonly tallies = new Map<string, Tally>()
  private readonly blocks = new Blocks()

  record(
    subject: string,
    { item, origin }: Job,
    { probe, kind }: Trial,
    scores: [probe: BriefScore, control: BriefScore],
  ): void {
    const block = this.blocks.of(item.resampleKey)
    for (const check of checksOf(probe)) {
      const seen = CHECKS[check].observe(...scores)
      if (seen === undefined) continue
      for (const part of [null, kind]) {
        const key = JSON.stringify([subject, origin, probe, part, check])
        const tally = this.tallies.get(key) ?? new Tally()
        this.tallies.set(key, tally)
        tally.add(block, Number(seen))
      }
    }
  }

  figures(subjects: string[], seed: number): AuditFigure[] {
    const lines = Object.entries(PROBES).flatMap(([probe, { kinds, checks }]) =>
      checksOf(probe).flatMap((check) =>
        [null, ...Object.keys(kinds)].map((kind) => {
          return { probe, kind, check, target: checks[check] ?? null }
        }),
      ),
    )
    return subjects.flatMap((subject) =>
      ORIGINS.flatMap((origin) =>
        lines.flatMap((line) => {
          const { probe, kind, check, target } = line
          const tally = this.tallies.get(JSON.stringify([subject, origin, probe, kind, check]))
          if (!tally) return []
          const found = estimate(tally, seed, CHECKS[check].scale)
          const passed = target && meets(target, found.value, found.interval?.[1])
          return { subject, origin, ...line, ...found, passed }
        }),
      ),
    )
  }
}

function checksOf(probe: string): CheckName[] {
  return Object.keys((PROBES[probe] as Probe).checks) as CheckName[]
}
