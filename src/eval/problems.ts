import { appendFileSync, writeFileSync } from 'node:fs'
import type { Problem } from './report/report.js'

const MAX_LISTED = 100

/** Rows that could not be read or judged. The report lists the first; the file has them all. */
export class Problems {
  badRows = 0
  failedCalls = 0
  readonly first: Problem[] = []

  constructor(private readonly path: string) {
    writeFileSync(path, '')
  }

  badRow(place: string, message: string): void {
    this.badRows += 1
    this.add({ place, message })
  }

  failedCall(problem: Required<Problem>): void {
    this.failedCalls += 1
    this.add(problem)
  }

  private add(problem: Problem): void {
    if (this.first.length < MAX_LISTED) this.first.push(problem)
    appendFileSync(this.path, `${JSON.stringify({ version: 1, ...problem })}\n`)
  }
}
