import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parseWith } from '../core/parse.js'
import { type Dictionary, dictionaryFileSchema } from './format.js'
import { fromYaml } from './from-yaml.js'

export const BUILTIN_FOLDER = fileURLToPath(new URL('../../calculators', import.meta.url))
export const DICTIONARY_PATH = join(BUILTIN_FOLDER, 'inputs.yaml')

let dictionary: Dictionary | undefined

/** The inputs that calculators share, so that `creatinine` means one thing everywhere. */
export function inputDictionary(): Dictionary {
  dictionary ??= fromYaml(DICTIONARY_PATH, readFileSync(DICTIONARY_PATH, 'utf8'), (data) =>
    parseWith(dictionaryFileSchema, data, { code: 'invalid_config' }),
  )
  return dictionary
}
