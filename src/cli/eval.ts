import { join } from 'node:path'
import { Command } from 'commander'
import { MedjudgeClient } from '../client/client.js'
import { localJudges, remoteJudges } from '../eval/calls/judges.js'
import { CHANGES } from '../eval/conditions.js'
import { EVAL_KINDS } from '../eval/kinds/kinds.js'
import { applyGate } from '../eval/report/gate.js'
import { renderText } from '../eval/report/terminal.js'
import { runEval } from '../eval/run.js'
import type { EvalEnvironment } from '../eval/run-files.js'
import type { Services } from '../scoring/services.js'
import { type EvalRequest, readEvalFlags } from './eval-flags.js'
import { type Progress, startProgress } from './progress.js'
import { addSettingFlags, SCORING_SETTING_NAMES } from './settings.js'
import { withServices } from './with-services.js'

/** Enough for a pair's second order; the journal does the rest, and memory stays flat. */
const CACHE_BYTES = String(1024 * 1024)
/** Short, because a run that stops resumes at no cost. */
const RETRY_SECONDS = 15

const repeat = (text: string, earlier: string[] = []) => [...earlier, text]
const list = (text: string, earlier: string[] = []) => [...earlier, ...text.split(',')]

export function evalCommand(): Command {
  const kinds = Object.entries(EVAL_KINDS).map(
    ([name, kind]) => `  ${name.padEnd(17)}${kind.summary}`,
  )
  const command = new Command('eval')
    .description('measure judges on a benchmark or on your own data, and write a report')
    .argument('<kind>', Object.keys(EVAL_KINDS).join(', '))
    .argument('<path>', "a CSV, JSON Lines or Parquet file, or a benchmark's folder")
    .requiredOption('--out <folder>', 'for the reports; a run into the same folder resumes')
    .option('--judge <names>', 'the judges to measure; several get paired differences', list)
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
    .optionsGroup('Figures:')
    .option('--target <aspect>', 'the label that the headline is about (default: overall)')
    .option('--by <columns>', 'break the headline down by these', list)
    .option('--resample-by <column>', 'resample by this, such as a patient, and not by question')
    .option('--flat-margin <number>', 'rewards this close are all but equal (default: 0.01)')
    .option('--seed <number>', 'for resampling and for shuffled images (default: 0)')
    .option('--misses <count>', 'the worst misses to show for each judge (default: 12)')
    .option('--show-reference', 'when a judge ranks options, give it the right one')
    .option('--predictions', "write Med-RewardBench's prediction files")
    .optionsGroup("Grading a model's answers:")
    .option('--answers <file>', "a model's answers; may be repeated", repeat)
    .option('--endpoint <url>', 'an OpenAI-compatible API, such as http://localhost:8000/v1')
    .option('--model <name>', 'a model to ask there; may be repeated', repeat)
    .option('--endpoint-body <json>', 'further fields for each request, such as max_tokens')
    .option('--sorter-model <name>', 'a generative model that sorts wrong answers into kinds')
    .option('--sorter-endpoint <url>', 'where that model is (default: --endpoint)')
    .optionsGroup('Running:')
    .option('--concurrency <cases>', 'cases in flight (default: twice the CPUs, or 16 over HTTP)')
    .option('--fresh', 'judge everything again')
    .option('--min-accuracy <share>', 'exit with 2 if a headline figure is lower')
    .option(
      '--max-problems <count>',
      'exit with 3 past this many bad rows and failed calls (default: 0)',
    )
    .option('--quiet', 'show no progress')
    .optionsGroup('Settings, for judging in this process:')
    .addHelpText('after', `\nKinds:\n${kinds.join('\n')}`)
  return addSettingFlags(command, SCORING_SETTING_NAMES).action((kind, path, flags) => {
    const request = readEvalFlags({ ...flags, kind, path }, process.env)
    return withServices({ cacheBytes: [CACHE_BYTES], ...flags }, (services) =>
      evaluate(request, services),
    )
  })
}

async function evaluate({ options, url, gate, quiet }: EvalRequest, services: Services) {
  let bar: { progress: Progress; total: number | undefined } | undefined
  const onProgress: EvalEnvironment['onProgress'] = ({ done, total, note }) => {
    if (quiet) return
    if (!bar || bar.total !== total) {
      bar?.progress.stop()
      bar = { progress: startProgress(total), total }
    }
    bar.progress.update(done, note)
  }
  const judges = url
    ? remoteJudges(
        new MedjudgeClient({ url, concurrency: options.concurrency, retrySeconds: RETRY_SECONDS }),
      )
    : localJudges(services.scoring)
  const environment = { judges, calculators: services.calculators, onProgress }
  const report = await runEval(options, environment).finally(() => bar?.progress.stop())

  const { status, reasons } = applyGate(report, gate)
  process.exitCode = status
  process.stdout.write(renderText(report, process.stdout.columns || 120))
  process.stderr.write(`Report: ${join(options.out, 'report.html')}\n`)
  for (const reason of reasons) process.stderr.write(`medjudge: ${reason}\n`)
}
