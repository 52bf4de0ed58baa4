import type { Interval } from '../statistics/wilson.js'
import type { Audit } from './audit.js'
import type { Measure } from './measures.js'

/** Raised when a field is renamed or changes its meaning; new fields may appear at any time. */
export const REPORT_VERSION = 1

export interface FigureKey {
  measure: Measure
  /** The label that it is measured against, where there are several. */
  aspect?: string | undefined
  slice?: { by: string; value: string } | undefined
}

export interface Figure extends FigureKey {
  subject: string
  value: number
  /** Of pairs, groups or answers, as the measure says. */
  n: number
  /** 95%, by resampling questions; null with only one question. */
  interval: Interval | null
  wilson?: Interval
}

/** `subject` minus `other`, on what both were measured on. */
export interface Difference extends Figure {
  other: string
}

export interface SubjectSummary {
  name: string
  role: 'judge' | 'model' | 'baseline' | 'file'
  judge?: string
  judge_version?: string
  condition?: string
  calls?: number
  failed_calls?: number
  /** Calls that an earlier run had made. */
  resumed_calls?: number
  seconds?: number
  cases_per_second?: number | null
  /** How many responses or verdicts drew each warning. */
  warnings?: Record<string, number>
}

export interface CalibrationBin {
  subject: string
  predicted: number
  observed: number
  n: number
  interval: Interval | null
}

export interface Miss {
  subject: string
  /** In an audit. */
  probe?: string
  kind?: string
  id: string
  place: string
  /** From 0 to 1: how far the judge leant the wrong way. */
  severity: number
  question: string
  reference?: string
  responses: { title: string; text: string; good?: boolean }[]
}

export interface Problem {
  place: string
  message: string
  subject?: string
  code?: string
}

/** Rows that deserve a look, such as labels that a calculator contradicts. */
export interface Listing {
  name: string
  title: string
  total: number
  columns: string[]
  /** The first of `total`; the file `<name>.jsonl` has them all. */
  rows: string[][]
}

export interface QuotedScore {
  name: string
  value: number
  source: string
}

/** What the report of an evaluation and that of an audit share. */
export interface RunRecord {
  version: typeof REPORT_VERSION
  medjudge: string
  created: string
  kind: string
  path: string
  seed: number
  cases: number
  /** `read` maps each column to the field that it was taken for. */
  files: { path: string; rows: number; read: Record<string, string>; unread: string[] }[]
  subjects: SubjectSummary[]
  problems: { bad_rows: number; failed_calls: number; first: Problem[] }
  notes: string[]
}

export interface Report extends RunRecord {
  /** The figure that `--min-accuracy` is held against. */
  headline: FigureKey
  figures: Figure[]
  differences: Difference[]
  calibration: CalibrationBin[]
  quoted: QuotedScore[]
  misses: Miss[]
  listings: Listing[]
  /** With `--audit`. */
  audit?: Audit
}

export function headlineOf({ figures, headline }: Report, subject: string): Figure | undefined {
  return figures.find((figure) => figure.subject === subject && isHeadline(figure, headline))
}

export function isHeadline({ measure, aspect, slice }: FigureKey, headline: FigureKey): boolean {
  return measure === headline.measure && aspect === headline.aspect && !slice
}

export function isMeasured({ role }: SubjectSummary): boolean {
  return role === 'judge' || role === 'model'
}
