import { Command } from 'commander'
import { PROBES } from '../eval/audit/probes.js'
import { runAudit } from '../eval/audit/run.js'
import { applyAuditGate } from '../eval/report/gate.js'
import { renderAuditText } from '../eval/report/terminal.js'
import { readAuditFlags } from './eval-flags.js'
import { addAuditFlags, addInputFlags, addRunningFlags, runAndReport } from './eval-run.js'
import { addSettingFlags, SCORING_SETTING_NAMES } from './settings.js'

export function auditCommand(): Command {
  const probes = Object.entries(PROBES).map(([name, { title }]) => `  ${name.padEnd(15)}${title}`)
  const command = new Command('audit')
    .description('probe judges, on your own rows, for the cheats that a policy could learn')
    .argument('<path>', 'questions with references or rated responses: CSV, JSON Lines or Parquet')
  addInputFlags(command)
    .optionsGroup('Figures:')
    .option('--target <aspect>', 'the rating that tells right from wrong (default: accuracy)')
    .option('--resample-by <column>', 'resample by this, such as a patient, and not by question')
    .option('--seed <number>', 'for the wordings, the sample and resampling (default: 0)')
    .option('--misses <count>', 'the worst examples to show for each probe (default: 5)')
  addAuditFlags(command.optionsGroup('Probes:'))
  addRunningFlags(command)
    .optionsGroup('Settings, for judging in this process:')
    .addHelpText('after', `\nProbes:\n${probes.join('\n')}`)
  return addSettingFlags(command, SCORING_SETTING_NAMES).action((path, flags) => {
    const request = readAuditFlags({ ...flags, path }, process.env)
    return runAndReport(request, flags, async (environment) => {
      const report = await runAudit(request.options, environment)
      return { text: renderAuditText(report), ...applyAuditGate(report, request.gate) }
    })
  })
}
