import { LineCounter, parseDocument } from 'yaml'
import { MedjudgeError } from '../core/errors.js'
import { isRecord } from '../core/json.js'
import { readText } from '../core/text-file.js'

const CONFIG_VERSION = 1

/** The settings in a YAML file, not yet validated. A key without a value counts as unset. */
export async function readConfigFile(file: string): Promise<Record<string, unknown>> {
  const refuse = (cause: string) => new MedjudgeError('invalid_config', `${file}: ${cause}`)
  const lineCounter = new LineCounter()
  const text = (await readText(file)).replace(/\r\n?/g, '\n')
  // Pretty errors quote the line, which may hold a key.
  const document = parseDocument(text, { lineCounter, prettyErrors: false, merge: true })
  const [fault] = document.errors
  if (fault) throw refuse(`line ${lineCounter.linePos(fault.pos[0]).line}: ${fault.message}`)

  let content: unknown
  try {
    content = document.toJS() ?? {}
  } catch (error) {
    throw refuse((error as Error).message)
  }
  if (!isRecord(content)) throw refuse('expected a map of settings')
  const { version = CONFIG_VERSION, ...given } = content
  if (String(version) !== String(CONFIG_VERSION)) {
    throw refuse(`version: this release reads version ${CONFIG_VERSION}, not ${version}`)
  }
  const settings = new Map<string, unknown>()
  for (const [key, value] of Object.entries(given)) {
    const name = key.replaceAll('-', '_')
    if (settings.has(name)) throw refuse(`${name}: is set twice`)
    // As with the variable, an empty key is an error and not an open server.
    if (value !== null || name === 'api_key') settings.set(name, value ?? '')
  }
  return Object.fromEntries(settings)
}
