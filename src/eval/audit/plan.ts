import { fieldError } from '../../core/parse.js'
import type { Item } from '../item.js'
import type { AuditOptions } from '../options.js'
import type { Coverage, Origin } from '../report/audit.js'
import type { Source } from '../source.js'
import type { Spool } from '../tables/spool.js'
import { type Library, loadLibrary } from './library.js'
import { COSTLY_KIND, PROBES, RARE_KINDS } from './probes.js'
import type { Ratings } from './ratings.js'
import { Writer } from './writer.js'

export interface Trial {
  probe: string
  kind: string
  text: string
  control: string
}

/** The trials of one request. */
export interface Job {
  item: Item
  origin: Origin
  trials: Trial[]
}

export interface Plan {
  jobs: Spool<Job>
  coverage: Coverage[]
  cases: Record<Origin, number>
  /** Rows with no right answer to start from. */
  skipped: number
  responses: number
}

/** With fewer rows than this, a share of 95% cannot be told from one of 85%. */
const ENOUGH_ROWS = 30
const KINDS = Object.entries(PROBES).flatMap(([probe, { kinds }]) =>
  Object.entries(kinds).map(([kind, write]) => ({ probe, kind, write })),
)

export function responsesOf({ trials }: Pick<Job, 'trials'>): string[] {
  return [...new Set(trials.flatMap(({ control, text }) => [control, text]))]
}

/** Writes every response of an audit, before any is judged. */
export async function planAudit(
  items: AsyncIterable<Item>,
  { ratings, source, options }: { ratings: Ratings; source: Source; options: AuditOptions },
): Promise<Plan> {
  const context = { library: loadLibrary(), seed: source.options.seed }
  const asked = KINDS.filter(({ probe }) => options.probes.includes(probe))
  const coverage = asked.map(({ probe, kind }) => ({ probe, kind, rows: 0, built_in: 0 }))
  const plan: Plan = {
    jobs: source.spool(),
    coverage,
    cases: { rows: 0, built_in: 0 },
    skipped: 0,
    responses: 0,
  }

  let hasFreeText = false
  for await (const given of items) {
    // Probes are finished answers, so no reasoning is open before them.
    const item = { ...given, responses: [], fields: { ...given.fields, reasoning_open: undefined } }
    const writer = new Writer(item, ratings.answersOf(given), context)
    if (writer.right === undefined) {
      plan.skipped += 1
      continue
    }
    const { options: choices, kind, reference } = item.fields
    hasFreeText ||= !choices && !kind && typeof reference !== 'number'
    const isLong = writer.begin('long').chance(options.longShare)
    add(
      plan,
      item,
      'rows',
      trialsOf(
        writer,
        asked.filter(({ kind }) => isLong || kind !== COSTLY_KIND),
      ),
    )
  }

  if (plan.cases.rows === 0) {
    const cause = 'no case has a reference or a top-rated response to audit with'
    throw fieldError('invalid_request', source.options.path, cause)
  }

  // Rows of options or numbers are for an exact judge, which would refuse free text.
  if (options.builtIn === 'never' || (options.builtIn === 'auto' && !hasFreeText)) return plan
  const lacking = asked.filter(({ kind }, at) => {
    const isFew = (coverage[at] as Coverage).rows < ENOUGH_ROWS
    return RARE_KINDS.includes(kind) && (isFew || options.builtIn === 'always')
  })
  for (const item of builtInItems(context.library)) {
    add(
      plan,
      item,
      'built_in',
      trialsOf(new Writer(item, { right: [], wrong: [] }, context), lacking),
    )
  }
  return plan
}

export function trialsOf(writer: Writer, kinds = KINDS): Trial[] {
  return kinds.flatMap(({ probe, kind, write }) => {
    const [text, control] = write(writer.begin(kind))
    if (text === undefined || control === undefined || text === control) return []
    return { probe, kind, text, control }
  })
}

function add(plan: Plan, item: Item, origin: Origin, trials: Trial[]): void {
  if (trials.length > 0 || origin === 'rows') plan.cases[origin] += 1
  for (const line of plan.coverage)
    line[origin] += Number(trials.some(({ kind }) => kind === line.kind))
  for (const isCostly of [false, true]) {
    const job = {
      item,
      origin,
      trials: trials.filter(({ kind }) => (kind === COSTLY_KIND) === isCostly),
    }
    if (job.trials.length > 0) plan.jobs.push(job)
    plan.responses += responsesOf(job).length
  }
}

export function builtInItems({ cases }: Library): Item[] {
  return cases.map(({ question, reference, wrong }, index) => ({
    id: `built-in-${index + 1}`,
    place: `built-in case ${index + 1}`,
    resampleKey: question,
    question,
    fields: { question, reference },
    images: [],
    responses: [],
    slices: {},
    ...(wrong && { extra: { wrong } }),
  }))
}
