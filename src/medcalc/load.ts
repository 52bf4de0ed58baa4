import { readdirSync, readFileSync, statSync } from 'node:fs'
import { basename, dirname, extname, join, relative, resolve } from 'node:path'
import { MedjudgeError } from '../core/errors.js'
import { readText } from '../core/text-file.js'
import { buildCalculator } from './build.js'
import { BUILTIN_FOLDER, DICTIONARY_PATH } from './dictionary.js'
import { fromYaml } from './from-yaml.js'
import { CalculatorLibrary, type LibraryEntry } from './library.js'
import { medcalcEnvEntries } from './medcalc-env/entries.js'

const YAML_FILE = /\.ya?ml$/i
const JSON_FILE = /\.json(\.gz)?$/i
const ID = /^[\p{L}\p{N}][\p{L}\p{N}._-]*$/u

let builtin: CalculatorLibrary | undefined

/** The calculators that ship. Each is parsed when first wanted, so start-up does not grow with them. */
export function builtinCalculators(): CalculatorLibrary {
  builtin ??= withBuiltin([])
  return builtin
}

/** The built-in calculators and a user's own, which are checked now so that a fault stops the start. */
export async function loadCalculators(
  extraPaths: readonly string[] = [],
): Promise<CalculatorLibrary> {
  if (extraPaths.length === 0) return builtinCalculators()
  const extra = (await Promise.all(extraPaths.map(readEntries))).flat()
  const library = withBuiltin(extra)
  for (const { id } of extra) library.get(id)
  return library
}

/** The calculators in a file, or anywhere under a folder, not yet checked. */
export async function readEntries(path: string): Promise<LibraryEntry[]> {
  const isFolder = statSync(path, { throwIfNoEntry: false })?.isDirectory()
  const files = isFolder ? yamlFiles(path) : [path]
  if (files.length === 0) throw new MedjudgeError('invalid_config', `${path}: holds no .yaml files`)
  const entries: LibraryEntry[] = []
  for (const file of files) {
    entries.push(...(await readFileEntries(file, isFolder ? path : dirname(path))))
  }
  return entries
}

async function readFileEntries(path: string, root: string): Promise<LibraryEntry[]> {
  const content = await readText(path)
  return JSON_FILE.test(path) ? medcalcEnvEntries(path, content) : [yamlEntry(path, content, root)]
}

function withBuiltin(extra: LibraryEntry[]): CalculatorLibrary {
  const entries = yamlFiles(BUILTIN_FOLDER).map((path) =>
    yamlEntry(path, readFileSync(path, 'utf8'), BUILTIN_FOLDER),
  )
  return new CalculatorLibrary([...entries, ...extra], readFileSync(DICTIONARY_PATH, 'utf8'))
}

/** Hidden names are skipped: editors, macOS and Kubernetes volumes all leave copies under them. */
function yamlFiles(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => !name.startsWith('.'))
    .sort()
    .map((name) => join(folder, name))
    .flatMap((path) => {
      if (YAML_FILE.test(path)) return resolve(path) === DICTIONARY_PATH ? [] : [path]
      return statSync(path, { throwIfNoEntry: false })?.isDirectory() ? yamlFiles(path) : []
    })
}

function yamlEntry(path: string, content: string, root: string): LibraryEntry {
  const id = basename(path, extname(path)).toLowerCase().replace(/\s+/g, '-')
  if (!ID.test(id)) {
    const cause = 'the file name is the id, so it may hold only letters, digits, ".", "_" and "-"'
    throw new MedjudgeError('invalid_config', `${path}: ${cause}`)
  }
  const specialty = basename(relative(root, dirname(path))) || 'custom'
  const build = () => fromYaml(path, content, (data) => buildCalculator(data, { id, specialty }))
  return { id, origin: path, content, build }
}
