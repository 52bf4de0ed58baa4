/**
 * Sums outstanding responses over time. A gauge misses a burst that falls between two scrapes, but
 * the rate of this sum is the exact mean, whenever it is read.
 */
export class Outstanding {
  private readonly loads = new Map<
    string,
    { responses: number; since: number; uncounted: number }
  >()

  constructor(
    private readonly count: (judge: string, responseSeconds: number) => void,
    private readonly now = () => performance.now(),
  ) {}

  change(judge: string, responses: number): void {
    const now = this.now()
    const load = this.loads.get(judge) ?? { responses: 0, since: now, uncounted: 0 }
    this.loads.set(judge, load)
    load.uncounted += (load.responses * (now - load.since)) / 1000
    load.responses += responses
    load.since = now
  }

  /** Counts the time since the last call, with that of the work that is still outstanding. */
  settle(): void {
    for (const [judge, load] of this.loads) {
      this.change(judge, 0)
      this.count(judge, load.uncounted)
      load.uncounted = 0
    }
  }
}
