import { z } from 'zod'
import { usableCpus } from '../core/cpus.js'
import { isRecord } from '../core/json.js'
import { fieldError } from '../core/parse.js'
import { PROBES } from '../eval/audit/probes.js'
import type { ChatEndpoint } from '../eval/calls/chat.js'
import { checkUrl } from '../eval/calls/post-json.js'
import { AS_GIVEN } from '../eval/conditions.js'
import type { AuditOptions, EvalOptions } from '../eval/options.js'
import type { Gate } from '../eval/report/gate.js'
import { toStructure } from '../eval/tables/cells.js'
import { FILTER, parseFilter } from '../eval/tables/row-filter.js'

export interface EvalRequest {
  options: EvalOptions
  /** Of a server, or none to judge in this process. */
  url: string | undefined
  gate: Gate
  quiet: boolean
}

const REMOTE_CONCURRENCY = 16

const text = z.string().trim().min(1, 'is empty')
const names = z.array(text).transform((all) => [...new Set(all)])
const numeric = (schema: z.ZodNumber) => text.transform(Number).pipe(schema)
const share = numeric(z.number('expected a number').min(0).max(1, 'expected a share, from 0 to 1'))
const whole = (least: number, most = Number.MAX_SAFE_INTEGER) =>
  numeric(z.int('expected a whole number').min(least).max(most))

const flagsSchema = z.object({
  kind: text,
  path: text,
  out: text,
  judge: names.default([]),
  url: text.optional(),
  conditions: names.default([AS_GIVEN]),
  column: z
    .array(text.regex(/^[^=]+=./, 'expected field=name, such as response=output'))
    .default([]),
  images: text.optional(),
  limit: whole(1).optional(),
  sample: whole(1).optional(),
  where: z
    .array(text.regex(FILTER, 'expected column=value or column!=value').transform(parseFilter))
    .default([]),
  target: text.optional(),
  by: names.default([]),
  resampleBy: text.optional(),
  flatMargin: share.default(0.01),
  seed: whole(0).default(0),
  misses: whole(0, 1000).default(12),
  showReference: z.boolean().default(false),
  predictions: z.boolean().default(false),
  answers: names.default([]),
  endpoint: text.optional(),
  model: names.default([]),
  endpointBody: text.transform(toStructure).refine(isRecord, 'expected a JSON object').optional(),
  sorterModel: text.optional(),
  sorterEndpoint: text.optional(),
  audit: whole(1).optional(),
  probes: names.pipe(z.array(z.enum(Object.keys(PROBES)))).optional(),
  longShare: share.optional(),
  builtIn: z.enum(['auto', 'always', 'never']).optional(),
  gate: z.enum(['probes', 'kinds', 'none']).optional(),
  concurrency: whole(1, 1024).optional(),
  fresh: z.boolean().default(false),
  minAccuracy: share.optional(),
  maxProblems: whole(0).default(0),
  quiet: z.boolean().default(false),
})

type Flags = z.output<typeof flagsSchema>

const NEEDS: [keyof Flags, ...(keyof Flags)[]][] = [
  ['model', 'endpoint'],
  ['endpoint', 'model', 'sorterModel'],
  ['endpointBody', 'endpoint'],
  ['sorterModel', 'sorterEndpoint', 'endpoint'],
  ['sorterEndpoint', 'sorterModel'],
  ['probes', 'audit'],
  ['longShare', 'audit'],
  ['builtIn', 'audit'],
  ['gate', 'audit'],
]

/** Keys come from the environment, since a command line is visible to other users. */
export function readEvalFlags(given: object, environment: NodeJS.ProcessEnv): EvalRequest {
  const flags = checked(given)
  const { judge, url, column, minAccuracy, maxProblems, quiet, concurrency, ...rest } = flags
  const { endpoint, model, endpointBody, sorterModel, sorterEndpoint, ...others } = rest
  const {
    audit: cases,
    probes,
    longShare = 0.1,
    builtIn = 'auto',
    gate = 'probes',
    ...plain
  } = others
  const chatAt = endpoint && {
    url: checkUrl(endpoint, '--endpoint'),
    key: environment.MEDJUDGE_ENDPOINT_KEY,
    body: endpointBody as ChatEndpoint['body'],
  }
  const sorterAt = sorterEndpoint
    ? { url: checkUrl(sorterEndpoint, '--sorter-endpoint'), key: environment.MEDJUDGE_SORTER_KEY }
    : chatAt
  const options: EvalOptions = {
    ...plain,
    audit: cases ? { cases, probes: probes ?? Object.keys(PROBES), longShare, builtIn } : undefined,
    judges: judge,
    columns: Object.fromEntries(column.map((pair) => pair.split(/\s*=\s*(.*)/s, 2))),
    models: chatAt ? model.map((name) => ({ ...chatAt, model: name })) : [],
    sorter: sorterAt && sorterModel ? { ...sorterAt, model: sorterModel } : undefined,
    concurrency: concurrency ?? (url || endpoint ? REMOTE_CONCURRENCY : 2 * usableCpus()),
  }
  return { options, url, gate: { minAccuracy, maxProblems, audit: gate }, quiet }
}

/** An audit is an evaluation's `--audit` alone, on every case. */
export function readAuditFlags(given: object, environment: NodeJS.ProcessEnv) {
  const all = String(Number.MAX_SAFE_INTEGER)
  const request = readEvalFlags({ misses: '5', ...given, kind: 'audit', audit: all }, environment)
  return request as EvalRequest & { options: { audit: AuditOptions } }
}

function checked(given: object): Flags {
  const { data: flags, error } = flagsSchema.safeParse(given)
  if (!flags) {
    const [issue] = error.issues
    throw fieldError('invalid_request', flagOf(String(issue?.path[0])), issue?.message ?? '')
  }
  const isSet = (name: keyof Flags) => [flags[name]].flat().some(Boolean)
  for (const [name, ...needed] of NEEDS) {
    if (isSet(name) && !needed.some(isSet)) {
      throw fieldError('invalid_request', flagOf(name), `needs ${needed.map(flagOf).join(' or ')}`)
    }
  }
  return flags
}

function flagOf(name: string): string {
  return `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`
}
