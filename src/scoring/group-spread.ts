/** How a group's responses arrived: in one request, or one a request, as most trainers send them. */
export type Sent = 'together' | 'apart'

interface Gathering {
  count: number
  least: number
  most: number
  openedAt: number
}

/** A group's requests leave its trainer together, but a long response may be sampled much later. */
const GATHER_MS = 60_000
/** Some 10 MB. Past it the oldest group is counted early. */
const MAX_GATHERINGS = 50_000
/** A deterministic judge's own noise. Rewards this close give a policy nothing to learn from. */
const NO_SPREAD = 1e-5

/** Finds the groups whose rewards are all alike, which give GRPO no advantage and so no gradient. */
export class GroupSpread {
  /** By judge, then by case key, oldest first. */
  private readonly open = new Map<string, Map<string, Gathering>>()

  constructor(
    private readonly count: (judge: string, sent: Sent, isFlat: boolean) => void,
    private readonly now = () => performance.now(),
  ) {}

  /** Without a `key`, a lone response cannot be matched with the rest of its group. */
  add(judge: string, rewards: readonly number[], key: string | undefined): void {
    const [first] = rewards
    if (first === undefined) return
    if (rewards.length > 1) {
      const least = rewards.reduce((a, b) => Math.min(a, b))
      const most = rewards.reduce((a, b) => Math.max(a, b))
      this.count(judge, 'together', most - least <= NO_SPREAD)
    } else if (key !== undefined) {
      this.gather(judge, key, first)
    }
  }

  /** Counts the gathered groups whose time is up. */
  settle(): void {
    for (const [judge, gatherings] of this.open) this.closeOld(judge, gatherings)
  }

  private gather(judge: string, key: string, reward: number): void {
    const gatherings = this.open.get(judge) ?? new Map<string, Gathering>()
    this.open.set(judge, gatherings)
    const gathering = gatherings.get(key)
    if (gathering && this.now() - gathering.openedAt < GATHER_MS) {
      gathering.count += 1
      gathering.least = Math.min(gathering.least, reward)
      gathering.most = Math.max(gathering.most, reward)
      return
    }
    if (gathering || gatherings.size >= MAX_GATHERINGS) this.closeOld(judge, gatherings)
    gatherings.set(key, { count: 1, least: reward, most: reward, openedAt: this.now() })
  }

  private closeOld(judge: string, gatherings: Map<string, Gathering>): void {
    // Room for many at once, since a Map is slow to find its first entry after each deletion.
    const keep = gatherings.size >= MAX_GATHERINGS ? 0.9 * MAX_GATHERINGS : MAX_GATHERINGS
    const cutoff = this.now() - GATHER_MS
    for (const [key, { count, least, most, openedAt }] of gatherings) {
      if (openedAt > cutoff && gatherings.size <= keep) return
      gatherings.delete(key)
      if (count > 1) this.count(judge, 'apart', most - least <= NO_SPREAD)
    }
  }
}
