import { measureAudit } from './audit/measure.js'
import { planAudit } from './audit/plan.js'
import { Ratings } from './audit/ratings.js'
import type { Caller } from './calls/caller.js'
import { judgeAll, replayers } from './calls/passes.js'
import { Ablation, changesOf } from './conditions.js'
import { Findings } from './findings.js'
import type { Item } from './item.js'
import { findKind } from './kinds/kinds.js'
import type { EvalOptions } from './options.js'
import { renderHtml } from './report/html.js'
import type { Report } from './report/report.js'
import { type EvalEnvironment, RunFiles } from './run-files.js'
import { Sheet } from './sheet.js'
import { baselinesFor, describeSubjects, pairsToCompare, planSubjects } from './subjects.js'
import { sampleOf, takeItems } from './take-items.js'

/**
 * Three passes: read and check every row, so that a bad file fails before anything costly; judge,
 * one subject at a time, into the journal; then compute the figures from the journal, in file
 * order. A resumed run therefore gives the very figures of an unbroken one.
 */
export async function runEval(options: EvalOptions, environment: EvalEnvironment): Promise<Report> {
  const kind = findKind(options)
  const changes = options.conditions.flatMap(changesOf)
  return RunFiles.open(options, environment, async (run) => {
    const { source } = run
    const { task, wilson, quoted = [], ...plan } = await kind.plan(source, environment.calculators)
    const judges = await run.findJudges(task.defaultJudge)

    const ablation = new Ablation(options.seed)
    // Other kinds' labels are preferences or old rewards, which do not say that an answer is wrong.
    const isRated = options.kind === 'rated'
    const ratings = new Ratings(isRated ? options.target : undefined)
    const items = await takeItems(plan.items, source, (item, count) => {
      ablation.observe(item)
      if (isRated && options.audit) ratings.observe(item)
      run.showRead(count)
    })
    for await (const item of items) task.observe?.(item)
    const headline = task.headline()
    ablation.check(changes)
    const subjects = planSubjects(judges, options.conditions, task.authors?.())
    const probes =
      options.audit &&
      (await planAudit(await sampleOf(items, options.audit.cases, source), {
        ratings,
        source,
        options: options.audit,
      }))

    const calling = run.startCalling(subjects)
    const seenBy = ({ subject }: Caller, item: Item) => ablation.apply(item, subject.changes)
    const ask = (item: Item, caller: Caller) => task.ask(seenBy(caller, item), caller)
    const resumed = await judgeAll(items, ask, calling)

    const baselines = baselinesFor(subjects)
    const sheet = new Sheet(pairsToCompare(subjects), options.seed)
    const findings = new Findings(options)
    const callers = replayers(calling)
    for await (const given of items) {
      const judged = []
      for (const caller of callers) {
        const item = seenBy(caller, given)
        judged.push({ subject: caller.subject, item, outcome: await task.ask(item, caller) })
      }
      sheet.begin(given)
      task.measure(given, judged, { sheet, findings, baselines })
    }
    source.notes.push(...(task.notes?.() ?? []))

    const audited =
      probes &&
      (await measureAudit(probes, {
        calling: { ...calling, subjects: planSubjects(judges, options.conditions) },
        ablation,
        options,
      }))

    const figures = sheet.figures(wilson ? headline.measure : undefined)
    const misses = subjects.flatMap(({ name }) => findings.missesOf(name))
    const report: Report = {
      ...run.record(items.length),
      subjects: describeSubjects({ callers, resumed, figures, cases: items.length }),
      headline,
      figures,
      differences: sheet.differences(),
      calibration: sheet.calibration(),
      quoted,
      misses: misses.map(({ images: _, ...miss }) => miss),
      listings: findings.listings(),
      ...(audited && { audit: audited.audit }),
    }
    run.publish(report, await renderHtml(report, misses, audited?.examples))
    return report
  })
}
