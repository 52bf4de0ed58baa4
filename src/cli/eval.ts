import { Command } from 'commander'
import { EVAL_KINDS } from '../eval/kinds/kinds.js'
import { applyGate } from '../eval/report/gate.js'
import { renderText } from '../eval/report/terminal.js'
import { runEval } from '../eval/run.js'
import { readEvalFlags } from './eval-flags.js'
import {
  addAuditFlags,
  addInputFlags,
  addRunningFlags,
  list,
  repeat,
  runAndReport,
} from './eval-run.js'
import { addSettingFlags, SCORING_SETTING_NAMES } from './settings.js'

export function evalCommand(): Command {
  const kinds = Object.entries(EVAL_KINDS).map(
    ([name, kind]) => `  ${name.padEnd(17)}${kind.summary}`,
  )
  const command = new Command('eval')
    .description('measure judges on a benchmark or on your own data, and write a report')
    .argument('<kind>', Object.keys(EVAL_KINDS).join(', '))
    .argument('<path>', "a CSV, JSON Lines or Parquet file, or a benchmark's folder")
  addInputFlags(command)
    .optionsGroup('Figures:')
    .option('--target <aspect>', 'the label that the headline is about (default: overall)')
    .option('--by <columns>', 'break the headline down by these', list)
    .option('--resample-by <column>', 'resample by this, such as a patient, and not by question')
    .option('--flat-margin <number>', 'rewards this close are all but equal (default: 0.01)')
    .option('--seed <number>', 'for sampling, resampling and shuffled images (default: 0)')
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
    .optionsGroup('Auditing:')
    .option('--audit <cases>', "also run `medjudge audit`'s probes, on this many of the cases")
  addAuditFlags(command)
  addRunningFlags(command)
    .option('--min-accuracy <share>', 'exit with 2 if a headline figure is lower')
    .optionsGroup('Settings, for judging in this process:')
    .addHelpText('after', `\nKinds:\n${kinds.join('\n')}`)
  return addSettingFlags(command, SCORING_SETTING_NAMES).action((kind, path, flags) => {
    const request = readEvalFlags({ ...flags, kind, path }, process.env)
    return runAndReport(request, flags, async (environment) => {
      const report = await runEval(request.options, environment)
      const text = renderText(report, process.stdout.columns || 120)
      return { text, ...applyGate(report, request.gate) }
    })
  })
}
