import { parseDocument } from 'yaml'
import { MedjudgeError } from '../core/errors.js'

/** Builds something from a YAML file's text; any fault is reported with the file's path. */
export function fromYaml<Built>(
  path: string,
  text: string,
  build: (data: unknown) => Built,
): Built {
  try {
    // Text copied from a web page may be indented with no-break spaces.
    const document = parseDocument(withUnixLines(text).replaceAll('\u00a0', ' '))
    // An unknown tag is only a warning to YAML, but `!smoker and x` would lose its first word.
    const [fault] = [...document.errors, ...document.warnings]
    if (fault) throw new Error(fault.message.split(':\n')[0])
    return build(document.toJS())
  } catch (cause) {
    const field = cause instanceof MedjudgeError ? cause.field : undefined
    throw new MedjudgeError('invalid_config', `${path}: ${(cause as Error).message}`, {
      field,
      cause,
    })
  }
}

/** So that a file reads the same, and has the same fingerprint, wherever it was saved. */
export function withUnixLines(text: string): string {
  return text.replace(/\r\n?/g, '\n')
}
