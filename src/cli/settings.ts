import { dirname, resolve } from 'node:path'
import { type Command, Option } from 'commander'
import { parse as parseYaml } from 'yaml'
import { z } from 'zod'
import { MedjudgeError } from '../core/errors.js'
import { fieldError, parseWith } from '../core/parse.js'
import { serverSettings } from '../http/settings.js'
import { scoringSettings } from '../scoring/settings.js'
import { readConfigFile } from './config-file.js'

const allSettings = z.strictObject({ ...serverSettings.shape, ...scoringSettings.shape })

export type Settings = z.output<typeof allSettings>
export type SettingName = keyof Settings

export interface LoadedSettings {
  settings: Settings
  /** Relative paths in judges' settings start here. */
  configDir: string
  /** Adds to a setting's error where its value came from: the flag, the variable or the file. */
  blame(error: unknown): unknown
}

export const SETTING_NAMES = Object.keys(allSettings.shape) as SettingName[]
export const SCORING_SETTING_NAMES = Object.keys(scoringSettings.shape) as SettingName[]

const PATH_SETTINGS = ['calculators', 'image_roots'] as const
const SHAPES = z.toJSONSchema(allSettings, { io: 'input' }).properties as Record<
  SettingName,
  z.core.JSONSchema.JSONSchema
>

const flagOf = (name: string) => `--${name.replaceAll('_', '-')}`
const variableOf = (name: string) => `MEDJUDGE_${name.toUpperCase()}`

/** Gives a command `--config` and a flag for each named setting. */
export function addSettingFlags(command: Command, names: readonly SettingName[]): Command {
  command.option('--config <file>', 'a YAML file of settings')
  for (const name of names) {
    const { type, description, default: fallback, enum: choices } = SHAPES[name]
    const value = choices?.join('|') ?? { array: 'list', object: 'yaml' }[String(type)] ?? type
    const shown =
      typeof fallback === 'object' || fallback === undefined ? '' : ` (default: ${fallback})`
    const option = new Option(`${flagOf(name)} <${value}>`, description + shown)
    // A repeated flag adds to a list.
    command.addOption(option.argParser((text, earlier: string[] = []) => [...earlier, text]))
  }
  return command
}

/** A flag wins over a variable, and a variable over the file. `flags` is the command's options. */
export async function loadSettings(
  flags: Record<string, unknown>,
  environment: NodeJS.ProcessEnv = process.env,
): Promise<LoadedSettings> {
  const file = (flags.config as string | undefined) ?? (environment.MEDJUDGE_CONFIG || undefined)
  const fileDir = file === undefined ? process.cwd() : dirname(resolve(file))
  const values = file === undefined ? {} : await readConfigFile(file)
  const origins = new Map(Object.keys(values).map((name) => [name, file]))
  const blame = (error: unknown) => {
    if (!(error instanceof MedjudgeError) || error.code !== 'invalid_config') return error
    const origin = origins.get(error.field?.split(/[.[]/)[0] ?? '')
    return origin ? new MedjudgeError(error.code, `${origin}: ${error.message}`, error) : error
  }

  try {
    for (const name of SETTING_NAMES) {
      const flagged = flags[new Option(flagOf(name)).attributeName()] as string[] | undefined
      const variable = variableValue(name, environment)
      const texts = flagged ?? (variable === undefined ? undefined : [variable])
      if (texts) {
        origins.set(name, flagged ? flagOf(name) : variableOf(name))
        values[name] = fromText(name, texts)
      } else if (typeof values[name] === 'string') {
        // Templates quote numbers, and a list of one is often written bare.
        const text = values[name]
        values[name] = SHAPES[name].type === 'array' ? [text] : fromText(name, [text])
      }
    }
    const settings = parseWith(allSettings, values, { code: 'invalid_config' })
    const dirOf = (name: SettingName) => (origins.get(name) === file ? fileDir : process.cwd())
    for (const name of PATH_SETTINGS) {
      settings[name] = settings[name].map((path) => resolve(dirOf(name), path))
    }
    return { settings, configDir: dirOf('judges'), blame }
  } catch (error) {
    throw blame(error)
  }
}

function variableValue(name: SettingName, environment: NodeJS.ProcessEnv): string | undefined {
  const value = environment[variableOf(name)]?.trim()
  // Kubernetes sets MEDJUDGE_PORT=tcp://... in every pod beside a Service named medjudge.
  if (name === 'port' && value?.startsWith('tcp://')) return undefined
  // An empty key is refused further on: a secret that failed to load must not open the server.
  return value === '' && name !== 'api_key' ? undefined : value
}

function fromText(name: SettingName, texts: string[]): unknown {
  const { type } = SHAPES[name]
  if (type === 'array') {
    return texts.flatMap((text) =>
      /^\[\s*["'{\]]/.test(text)
        ? fromYaml(name, text)
        : text.split(',').map((each) => each.trim()),
    )
  }
  const text = texts.at(-1) ?? ''
  if (type === 'object') return fromYaml(name, text)
  if (type === 'string') return text
  return text.trim() === '' || Number.isNaN(Number(text)) ? text : Number(text)
}

function fromYaml(name: string, text: string): unknown {
  try {
    return parseYaml(text, { prettyErrors: false })
  } catch (error) {
    throw fieldError('invalid_config', name, `not valid JSON or YAML: ${(error as Error).message}`)
  }
}
