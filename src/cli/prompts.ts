import { join } from 'node:path'
import { Argument, Command } from 'commander'
import { createServices } from '../scoring/services.js'
import { readEvalFlags } from './eval-flags.js'
import { addSettingFlags, loadSettings, SCORING_SETTING_NAMES } from './settings.js'

const repeat = (text: string, earlier: string[] = []) => [...earlier, text]

export function promptsCommand(): Command {
  const command = new Command('prompts')
    .description("write pairs as a generative judge's own prompts, to tune its model on")
    .addArgument(new Argument('<kind>', 'as for eval').choices(['pairs', 'med-rewardbench']))
    .argument('<path>', "a CSV, JSON Lines or Parquet file, or a benchmark's folder")
    .requiredOption('--judge <name>', 'a vlm or upstream judge of the config', repeat)
    .requiredOption('--out <folder>', 'for prompts.jsonl and the images')
    .option('--column <field=name>', "a field's column, if it goes by another name", repeat)
    .option('--images <folder>', "where image paths start (default: the file's folder)")
    .option('--limit <pairs>', 'take only this many pairs')
    .optionsGroup('Settings:')
  return addSettingFlags(command, SCORING_SETTING_NAMES).action(async (kind, path, flags) => {
    // On demand, so that no other command loads the native image library.
    const { Listener } = await import('../tuning/listener.js')
    const { writePrompts } = await import('../tuning/write-prompts.js')
    const { options } = readEvalFlags({ ...flags, kind, path }, process.env)
    const { settings, configDir, blame } = await loadSettings(flags)
    const listener = new Listener()
    try {
      // A cached pair would never reach the listener.
      const uncached = { ...settings, cache_bytes: 0 }
      const services = await createServices(uncached, { configDir, kinds: listener.kinds })
      const { pairs, prompts, leftOut } = await writePrompts(options, services, listener)
      const problems = join(options.out, 'problems.jsonl')
      process.stderr.write(`Wrote ${prompts} prompts from ${pairs} pairs to ${options.out}\n`)
      if (leftOut > 0) process.stderr.write(`medjudge: left out ${leftOut}; see ${problems}\n`)
    } catch (error) {
      throw blame(error)
    }
  })
}
