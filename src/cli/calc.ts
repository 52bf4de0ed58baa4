import { Command } from 'commander'
import { MedjudgeError } from '../core/errors.js'
import { fieldError } from '../core/parse.js'
import { checkEntry } from '../medcalc/check.js'
import { evaluate } from '../medcalc/evaluate.js'
import { loadCalculators, readEntries } from '../medcalc/load.js'
import { detail, summarize } from '../medcalc/summary.js'
import { calculationText, calculatorText, listText } from './calc-text.js'
import { addSettingFlags, loadSettings } from './settings.js'

type Flags = { json?: boolean; check?: string[]; specialty?: string }

const EXAMPLES = `
Examples:
  medjudge calc                     list the calculators
  medjudge calc ckd-epi-2021        show one's inputs and rule
  medjudge calc ckd-epi-2021 sex=female age=61 creatinine=106umol/L
  medjudge calc --check my-calculators/`

export function calcCommand(): Command {
  const command = new Command('calc')
    .description('list the calculators, show one, or calculate a result with its steps')
    .argument('[id]', 'a calculator')
    .argument('[inputs...]', 'each as name=value, with a unit if it is not the listed one')
    .option('--json', 'print what the HTTP API would answer')
    .option('--specialty <name>', 'list only this specialty')
    .option('--check <paths...>', 'check calculator files or folders and run their examples')
    .addHelpText('after', EXAMPLES)
  return addSettingFlags(command, ['calculators']).action(run)
}

async function run(id: string | undefined, pairs: string[], flags: Flags): Promise<void> {
  if (flags.check) return check(flags.check)
  const { settings } = await loadSettings(flags)
  const library = await loadCalculators(settings.calculators)
  const print = (json: unknown, text: string) =>
    void process.stdout.write(`${flags.json ? JSON.stringify(json, null, 2) : text}\n`)

  if (id === undefined) {
    const calculators = library.list(flags.specialty)
    return print({ calculators: calculators.map(summarize) }, listText(calculators))
  }
  const calculator = library.get(id)
  if (pairs.length === 0) return print(detail(calculator), calculatorText(calculator))
  const calculation = evaluate(calculator, readPairs(pairs), { field: '' })
  print(calculation, calculationText(calculator, calculation))
}

function readPairs(pairs: string[]): Record<string, string> {
  const inputs = new Map<string, string>()
  for (const pair of pairs) {
    const [, name, value = ''] = /^([^=]+)=(.*)$/s.exec(pair) ?? []
    if (!name) {
      const cause = 'write each input as name=value, in quotes if it holds a space'
      throw fieldError('invalid_request', pair, cause)
    }
    if (inputs.has(name)) throw fieldError('invalid_request', name, 'is given twice')
    inputs.set(name, value)
  }
  return Object.fromEntries(inputs)
}

async function check(paths: string[]): Promise<void> {
  const entries = (await Promise.all(paths.map(readEntries))).flat()
  const faulty = entries.map(checkEntry).filter((faults) => faults.length > 0)
  for (const fault of faulty.flat()) process.stdout.write(`${fault}\n`)
  const tally = `${entries.length} checked, ${faulty.length} with faults`
  if (faulty.length > 0) throw new MedjudgeError('invalid_config', tally)
  process.stdout.write(`${tally}\n`)
}
