import { rmSync } from 'node:fs'
import { PACKAGE_VERSION } from '../core/package.js'
import type { CalculatorLibrary } from '../medcalc/library.js'
import type { Subject } from './calls/caller.js'
import { Journal } from './calls/journal.js'
import type { Calling } from './calls/passes.js'
import type { EvalOptions } from './options.js'
import { Problems } from './problems.js'
import { REPORT_VERSION, type RunRecord } from './report/report.js'
import { Source } from './source.js'
import { Workspace } from './workspace.js'

export interface EvalEnvironment extends Pick<Calling, 'judges' | 'onProgress'> {
  calculators: CalculatorLibrary
}

/** The files that one run reads and writes. */
export class RunFiles {
  readonly source: Source
  private journal: Journal | undefined

  private constructor(
    readonly options: EvalOptions,
    private readonly environment: EvalEnvironment,
    private readonly workspace: Workspace,
  ) {
    const problems = new Problems(workspace.path('problems.jsonl'))
    this.source = new Source(options, problems, workspace.scratch)
  }

  static async open<Result>(
    options: EvalOptions,
    environment: EvalEnvironment,
    work: (run: RunFiles) => Promise<Result>,
  ): Promise<Result> {
    const workspace = new Workspace(options.out)
    let run: RunFiles | undefined
    try {
      run = new RunFiles(options, environment, workspace)
      return await work(run)
    } finally {
      run?.journal?.close()
      workspace.close()
    }
  }

  findJudges(fallback?: string) {
    const names = this.options.judges.length > 0 ? this.options.judges : [fallback]
    return Promise.all(names.map((name) => this.environment.judges.find(name)))
  }

  showRead(count: number): void {
    this.environment.onProgress?.({ done: 0, note: `read ${count} cases` })
  }

  /** Called only once the input has proved good, since `fresh` forgets earlier calls. */
  startCalling(subjects: Subject[]): Calling {
    const { fresh, concurrency } = this.options
    const path = this.workspace.path('journal.jsonl')
    if (fresh) rmSync(path, { force: true })
    this.journal = new Journal(path)
    const { problems } = this.source
    return { ...this.environment, subjects, concurrency, problems, journal: this.journal }
  }

  record(cases: number): Omit<RunRecord, 'subjects'> {
    const { kind, path, seed } = this.options
    const { files, notes, problems } = this.source
    const { badRows, failedCalls, first } = problems
    return {
      version: REPORT_VERSION,
      medjudge: PACKAGE_VERSION,
      created: new Date().toISOString(),
      kind,
      path,
      seed,
      cases,
      files,
      problems: { bad_rows: badRows, failed_calls: failedCalls, first },
      notes,
    }
  }

  publish(report: RunRecord, page: string): void {
    this.workspace.publish('report.json', `${JSON.stringify(report, null, 1)}\n`)
    this.workspace.publish('report.html', page)
  }
}
