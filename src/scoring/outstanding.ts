/**
 * Sums outstanding responses over time. A gauge misses a burst that falls between two scrapes, but
 * the rate of this sum is the exact mean, whenever it is read.
 */
export class Outstanding {
  private readonly loads = new Map<string, { responses: number; since: number }>()

  constructor(
    private readonly count: (judge: string, responseSeconds: number) => void,
    private readonly now = () => performance.now(),
  ) {}

  change(judge: string, responses: number): void {
    const now = this.now()
    const load = this.loads.get(judge) ?? { responses: 0, since: now }
    this.count(judge, (load.responses * (now - load.since)) / 1000)
    this.loads.set(judge, { responses: load.responses + responses, since: now })
  }

  /** Counts the time so far of the work that is still outstanding. */
  settle(): void {
    for (const judge of this.loads.keys()) this.change(judge, 0)
  }
}
