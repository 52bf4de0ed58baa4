import { Ablation, changesOf } from '../conditions.js'
import type { AuditOptions, EvalOptions } from '../options.js'
import type { AuditReport } from '../report/audit.js'
import { renderAuditHtml } from '../report/html.js'
import { type EvalEnvironment, RunFiles } from '../run-files.js'
import { planSubjects } from '../subjects.js'
import { takeItems } from '../take-items.js'
import { measureAudit } from './measure.js'
import { planAudit } from './plan.js'
import { Ratings } from './ratings.js'
import { auditRows } from './rows.js'

/** Reads and writes everything first, so that a bad file fails before anything costly. */
export async function runAudit(
  options: EvalOptions & { audit: AuditOptions },
  environment: EvalEnvironment,
): Promise<AuditReport> {
  const changes = options.conditions.flatMap(changesOf)
  return RunFiles.open(options, environment, async (run) => {
    const { source } = run
    const judges = await run.findJudges()
    const ablation = new Ablation(options.seed)
    const ratings = new Ratings(options.target)
    const items = await takeItems(auditRows(source), source, (item, count) => {
      ablation.observe(item)
      ratings.observe(item)
      run.showRead(count)
    })
    ablation.check(changes)
    const plan = await planAudit(items, { ratings, source, options: options.audit })

    const calling = run.startCalling(planSubjects(judges, options.conditions))
    const { audit, examples } = await measureAudit(plan, { calling, ablation, options })
    const report = { ...run.record(items.length), subjects: audit.subjects, audit }
    run.publish(report, await renderAuditHtml(report, examples))
    return report
  })
}
