import { closeSync, openSync, type Stats, statSync, writeFileSync } from 'node:fs'
import { Command } from 'commander'
import { MedjudgeError } from '../core/errors.js'
import { readLines } from '../core/text-file.js'
import { type LineOptions, type ScoredLine, scoreLines } from '../scoring/score-lines.js'
import type { Services } from '../scoring/services.js'
import { startProgress } from './progress.js'
import { addSettingFlags, SCORING_SETTING_NAMES } from './settings.js'
import { withServices } from './with-services.js'

interface ScoreFlags extends LineOptions {
  out?: string
  quiet?: boolean
}

const REPLY_FIELDS = ['line', 'version', 'results', 'error']

export function scoreCommand(): Command {
  const command = new Command('score')
    .description('score a JSON Lines file of /score bodies, without a server')
    .argument('<file>', 'the file, which may be gzipped, or - for stdin')
    .option('--out <file>', 'where the replies go (default: stdout)')
    .option('--judge <name>', 'the judge for rows that name none')
    .option('--keep <fields>', 'fields to copy to each reply, such as id', addFields)
    .option('--explain', 'also write the text that was judged')
    .option('--quiet', 'show no progress or summary')
  return addSettingFlags(command, SCORING_SETTING_NAMES).action((file, flags) =>
    withServices(flags, (services) => scoreFile(file, services, flags)),
  )
}

function addFields(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(',').map((field) => field.trim())]
}

async function scoreFile(file: string, services: Services, flags: ScoreFlags): Promise<void> {
  const input = file === '-' ? undefined : statIfThere(file)
  checkFlags(flags, input)
  if (flags.judge) await services.scoring.judges.get(flags.judge)

  // Reading runs ahead of judging, so the bar shows the judged share of what has been read.
  const seen = { bytes: 0, characters: 0, judgedCharacters: 0 }
  async function* lines() {
    for await (const line of readLines(file, { onBytes: (count) => (seen.bytes += count) })) {
      seen.characters += line.text.length
      yield line
    }
  }
  const showBar = !flags.quiet && !(process.stdout.isTTY && !flags.out)
  const progress = showBar ? startProgress(input?.isFile() ? input.size : undefined) : undefined
  const output = new Output(flags.out)
  const tally = new Tally()
  try {
    for await (const scored of scoreLines(lines(), services, flags)) {
      const { line, kept, reply } = scored
      await output.write(`${JSON.stringify({ line: line.number, ...kept, ...reply })}\n`)
      tally.add(scored)
      seen.judgedCharacters += line.text.length
      progress?.update((seen.bytes * seen.judgedCharacters) / seen.characters, tally.summary())
    }
  } finally {
    progress?.stop()
    output.close()
  }
  if (tally.rows === 0) throw new MedjudgeError('invalid_request', `${file}: holds no rows`)
  if (!flags.quiet) process.stderr.write(`${tally.summary()}\n`)
  if (tally.firstFailure) {
    throw new MedjudgeError('invalid_request', `${file}: ${tally.firstFailure}`)
  }
}

function checkFlags({ out, keep = [] }: ScoreFlags, input: Stats | undefined): void {
  const target = out === undefined ? undefined : statIfThere(out)
  if (input?.isFile() && input.ino === target?.ino && input.dev === target.dev) {
    throw new MedjudgeError('invalid_request', '--out: this would overwrite the input')
  }
  const taken = keep.find((field) => REPLY_FIELDS.includes(field))
  if (taken) throw new MedjudgeError('invalid_request', `--keep: replies have their own ${taken}`)
}

/** Whoever opens the file reports why it cannot be read. */
function statIfThere(path: string): Stats | undefined {
  try {
    return statSync(path)
  } catch {
    return undefined
  }
}

/** Opens at the first reply, so that a mistyped input does not empty the last run's results. */
class Output {
  private descriptor: number | undefined

  constructor(private readonly path: string | undefined) {}

  async write(text: string): Promise<void> {
    if (this.path === undefined) {
      return new Promise((written) => process.stdout.write(text, () => written()))
    }
    try {
      this.descriptor ??= openSync(this.path, 'w')
      writeFileSync(this.descriptor, text)
    } catch (error) {
      throw new MedjudgeError('invalid_request', `--out: ${(error as Error).message}`)
    }
  }

  close(): void {
    if (this.descriptor !== undefined) closeSync(this.descriptor)
  }
}

class Tally {
  rows = 0
  firstFailure: string | undefined
  private scored = 0
  private rewardSum = 0
  private errors = 0

  add({ line, reply }: ScoredLine): void {
    this.rows += 1
    for (const result of 'error' in reply ? [reply] : reply.results) {
      if ('error' in result) {
        this.errors += 1
        this.firstFailure ??= `line ${line.number}: ${result.error.message}`
      } else {
        this.scored += 1
        this.rewardSum += result.reward
      }
    }
  }

  summary(): string {
    const mean = this.scored > 0 ? `, mean reward ${(this.rewardSum / this.scored).toFixed(3)}` : ''
    return `rows ${this.rows}, responses scored ${this.scored}${mean}, errors ${this.errors}`
  }
}
