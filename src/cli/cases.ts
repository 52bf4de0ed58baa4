import { createWriteStream } from 'node:fs'
import { pipeline } from 'node:stream/promises'
import { Command, Option } from 'commander'
import { z } from 'zod'
import { MedjudgeError } from '../core/errors.js'
import { parseWith } from '../core/parse.js'
import { rangeOptions, streamOptions } from '../medcalc/cases/options.js'
import { CaseStream } from '../medcalc/cases/stream.js'
import { trainerRow } from '../medcalc/cases/trainer-row.js'
import { loadCalculators } from '../medcalc/load.js'
import { startProgress } from './progress.js'
import { addSettingFlags, loadSettings } from './settings.js'

interface CasesFlags extends Record<string, unknown> {
  format: 'trainer' | 'score'
  endless?: boolean
  out?: string
  quiet?: boolean
}

const request = streamOptions.extend(rangeOptions)
type Request = z.output<typeof request>

const SHAPES = Object.entries(
  z.toJSONSchema(request, { io: 'input' }).properties as Record<
    string,
    z.core.JSONSchema.JSONSchema
  >,
)

const flagOf = (name: string) => `--${name.replaceAll('_', '-')}`

export function casesCommand(): Command {
  const command = new Command('cases').description(
    'generate seeded calculation problems with known answers, as JSON Lines',
  )
  for (const [name, shape] of SHAPES) command.addOption(optionFor(name, shape))
  command
    .addOption(new Option('--endless', 'write until the reader stops').conflicts(['count', 'out']))
    .addOption(
      new Option('--format <format>', 'rows for TRL and verl, or /score bodies')
        .choices(['trainer', 'score'])
        .default('trainer'),
    )
    .option('--out <file>', 'where the rows go (default: stdout)')
    .option('--quiet', 'show no progress or summary')
  return addSettingFlags(command, ['calculators']).action(writeCases)
}

function optionFor(name: string, shape: z.core.JSONSchema.JSONSchema): Option {
  const { type = 'seed', description, default: fallback, enum: choices } = shape
  if (type === 'boolean') return new Option(flagOf(name), description)
  const value = choices?.join('|') ?? (type === 'array' ? 'list' : type)
  const shown = fallback === undefined ? '' : ` (default: ${fallback})`
  const option = new Option(`${flagOf(name)} <${value}>`, description + shown)
  return option.argParser((text, earlier: unknown) => {
    if (type === 'array') {
      return [...((earlier as string[]) ?? []), ...text.split(',').map((each) => each.trim())]
    }
    const isNumber = (type === 'integer' || type === 'number') && text.trim() !== ''
    return isNumber && !Number.isNaN(Number(text)) ? Number(text) : text
  })
}

async function writeCases(flags: CasesFlags): Promise<void> {
  const { settings, blame } = await loadSettings(flags)
  const library = await loadCalculators(settings.calculators).catch((error) => {
    throw blame(error)
  })
  const given = SHAPES.map(([name]) => [name, flags[new Option(flagOf(name)).attributeName()]])
  try {
    const { count, offset, ...options } = parseWith(request, Object.fromEntries(given))
    const stream = new CaseStream(library, options)
    await write(stream, { offset, count: flags.endless ? Infinity : count }, flags)
  } catch (error) {
    throw withFlagName(error)
  }
}

async function write(
  stream: CaseStream,
  { offset, count }: Pick<Request, 'offset' | 'count'>,
  { format, out, quiet }: CasesFlags,
): Promise<void> {
  // A calculator that gives no case must fail now, before an earlier file is emptied.
  for (let made = 0; made < Math.min(count, stream.calculators.length); made += 1) {
    stream.at(offset + made)
  }
  const progress = out && !quiet ? startProgress(count) : undefined
  function* rows() {
    for (let made = 0; made < count; made += 1) {
      const generated = stream.at(offset + made)
      const row = format === 'score' ? generated.case : trainerRow(generated, stream.version)
      yield `${JSON.stringify(row)}\n`
      progress?.update(made + 1, `${made + 1} cases`)
    }
  }
  try {
    if (out === undefined) await pipeline(rows(), process.stdout, { end: false })
    else await pipeline(rows(), createWriteStream(out))
  } catch (error) {
    const isFileFault = out !== undefined && (error as NodeJS.ErrnoException).syscall
    if (!isFileFault) throw error
    throw new MedjudgeError('invalid_request', `--out: ${(error as Error).message}`)
  } finally {
    progress?.stop()
  }
  const used = Math.min(count, stream.calculators.length)
  if (!quiet)
    process.stderr.write(`cases ${count}, calculators ${used}, version ${stream.version}\n`)
}

function withFlagName(error: unknown): unknown {
  if (!(error instanceof MedjudgeError) || !error.field) return error
  const cause = error.message.replace(`${error.field}: `, '')
  return new MedjudgeError(error.code, `${flagOf(error.field.replace(/\[.*/, ''))}: ${cause}`)
}
