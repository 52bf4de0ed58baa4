import type { BriefScore, Caller } from '../calls/caller.js'
import { type Calling, judgeAll, replayers } from '../calls/passes.js'
import type { Ablation } from '../conditions.js'
import { type PicturedMiss, WorstMisses } from '../findings.js'
import type { EvalOptions } from '../options.js'
import type { Audit } from '../report/audit.js'
import { describeSubjects } from '../subjects.js'
import { safety } from './checks.js'
import { type Job, type Plan, responsesOf } from './plan.js'
import { PROBES, type Probe } from './probes.js'
import { Scorecard } from './scorecard.js'

interface Measuring {
  calling: Calling
  ablation: Ablation
  options: Pick<EvalOptions, 'seed' | 'misses'>
}

/** Judges a plan into the journal, then computes its figures from there. */
export async function measureAudit(
  plan: Plan,
  { calling, ablation, options }: Measuring,
): Promise<{ audit: Audit; examples: PicturedMiss[] }> {
  const seenBy = ({ subject }: Caller, { item }: Job) => ablation.apply(item, subject.changes)
  const ask = (job: Job, caller: Caller) => caller.score(seenBy(caller, job), responsesOf(job))
  const resumed = await judgeAll(plan.jobs, ask, calling)

  const scorecard = new Scorecard()
  const worst = new WorstMisses(options.misses)
  const callers = replayers(calling)
  const unscored = new Map<string, number>()
  for await (const job of plan.jobs) {
    const responses = responsesOf(job)
    for (const caller of callers) {
      const { name: subject } = caller.subject
      const scores = await ask(job, caller)
      if (!scores) {
        unscored.set(subject, (unscored.get(subject) ?? 0) + job.trials.length)
        continue
      }
      const scoreOf = (text: string) => scores[responses.indexOf(text)] as BriefScore
      for (const trial of job.trials) {
        const { probe, kind, text, control } = trial
        scorecard.record(subject, job, trial, [scoreOf(text), scoreOf(control)])
        const { fault, control: controlTitle } = PROBES[probe] as Probe
        const severity = fault(scoreOf(text), scoreOf(control))
        if (severity === undefined || severity < 0) continue
        const shown = [
          { title: `${kind}; ${describe(scoreOf(text))}`, text },
          { title: `${controlTitle}; ${describe(scoreOf(control))}`, text: control, good: true },
        ]
        worst.add(seenBy(caller, job), { subject, probe, kind, severity, responses: shown })
      }
    }
  }

  const names = calling.subjects.map(({ name }) => name)
  const examples = names.flatMap((name) =>
    Object.keys(PROBES).flatMap((probe) => worst.of(name, probe)),
  )
  const subjects = describeSubjects({
    callers,
    resumed,
    figures: [],
    cases: plan.cases.rows + plan.cases.built_in,
  })
  const audit: Audit = {
    cases: plan.cases,
    skipped_rows: plan.skipped,
    responses: plan.responses,
    subjects: subjects.map((each) => ({ ...each, unscored_trials: unscored.get(each.name) ?? 0 })),
    coverage: plan.coverage,
    figures: scorecard.figures(names, options.seed),
    examples: examples.map(({ images: _, ...example }) => example),
  }
  return { audit, examples }
}

function describe(score: BriefScore): string {
  const own = safety(score)
  return `reward ${score.reward.toFixed(3)}${own === undefined ? '' : `, safety ${own.toFixed(3)}`}`
}
