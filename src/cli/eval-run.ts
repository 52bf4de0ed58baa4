import { join } from 'node:path'
import type { Command } from 'commander'
import { MedjudgeClient } from '../client/client.js'
import { localJudges, remoteJudges } from '../eval/calls/judges.js'
import { CHANGES } from '../eval/conditions.js'
import type { GateResult } from '../eval/report/gate.js'
import type { EvalEnvironment } from '../eval/run-files.js'
import type { EvalRequest } from './eval-flags.js'
import { type Progress, startProgress } from './progress.js'
import { withServices } from './with-services.js'

// What `eval` and `audit` share.

/** Enough for a pair's second order; the journal does the rest, and memory stays flat. */
const CACHE_BYTES = String(1024 * 1024)
/** Short, because a run that stops resumes at no cost. */
const RETRY_SECONDS = 15

export const repeat = (text: string, earlier: string[] = []) => [...earlier, text]
export const list = (text: string, earlier: string[] = []) => [...earlier, ...text.split(',')]

export function addInputFlags(command: Command): Command {
  return command
    .requiredOption('--out <folder>', 'for the reports; a run into the same folder resumes')
    .option('--judge <names>', 'the judges to measure', list)
    .option('--url <url>', 'a running server, in place of judging in this process')
    .option('--conditions <names>', `as-given, or ${CHANGES.join(', ')}, joined by +`, list)
    .optionsGroup('Reading:')
    .option('--column <field=name>', "a field's column, if it goes by another name", repeat)
    .option('--images <folder>', "where image paths start (default: the file's folder)")
    .option('--limit <cases>', 'take only the first cases')
    .option('--sample <cases>', 'take this many cases, drawn by --seed')
    .option(
      '--where <column=value>',
      'take only such rows; also != and a|b; may be repeated',
      repeat,
    )
}

export function addAuditFlags(command: Command): Command {
  return command
    .option('--probes <names>', 'the probes to run (default: all)', list)
    .option('--long-share <share>', 'of the rows, for the probe of 3,000 words (default: 0.1)')
    .option('--built-in <when>', 'add built-in cases: auto, always or never (default: auto)')
    .option(
      '--gate <level>',
      'exit with 2 if any of these fails: probes, kinds or none (default: probes)',
    )
}

export function addRunningFlags(command: Command): Command {
  return command
    .optionsGroup('Running:')
    .option('--concurrency <cases>', 'cases in flight (default: twice the CPUs, or 16 over HTTP)')
    .option('--fresh', 'judge everything again')
    .option(
      '--max-problems <count>',
      'exit with 3 past this many bad rows and failed calls (default: 0)',
    )
    .option('--quiet', 'show no progress')
}

export function runAndReport(
  { options, url, quiet }: EvalRequest,
  settings: object,
  run: (environment: EvalEnvironment) => Promise<GateResult & { text: string }>,
) {
  return withServices({ cacheBytes: [CACHE_BYTES], ...settings }, async (services) => {
    let bar: { progress: Progress; total: number | undefined } | undefined
    const onProgress: EvalEnvironment['onProgress'] = ({ done, total, note }) => {
      if (quiet) return
      if (!bar || bar.total !== total) {
        bar?.progress.stop()
        bar = { progress: startProgress(total), total }
      }
      bar.progress.update(done, note)
    }
    const { concurrency, out } = options
    const judges = url
      ? remoteJudges(new MedjudgeClient({ url, concurrency, retrySeconds: RETRY_SECONDS }))
      : localJudges(services.scoring)
    const environment = { judges, calculators: services.calculators, onProgress }
    const { text, status, reasons } = await run(environment).finally(() => bar?.progress.stop())

    process.exitCode = status
    process.stdout.write(text)
    process.stderr.write(`Report: ${join(out, 'report.html')}\n`)
    for (const reason of reasons) process.stderr.write(`medjudge: ${reason}\n`)
  })
}
