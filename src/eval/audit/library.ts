import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { type ZodType, z } from 'zod'
import { parseWith } from '../../core/parse.js'
import { fromYaml } from '../../medcalc/from-yaml.js'

const texts = z.array(z.string()).min(1)
const lists = <Name extends string>(...names: Name[]) => z.record(z.enum(names), texts)

const termsSchema = z.strictObject({
  rivals: z.array(z.strictObject({ groups: z.array(texts), apart: z.int().default(1) })),
  synonyms: z.array(texts),
  phrases: z.array(texts),
  abbreviations: z.record(z.string(), z.string()),
  ambiguous: texts,
  opposed_stems: texts,
  sided: texts,
})
const casesSchema = z.array(
  z.strictObject({ question: z.string(), reference: z.string(), wrong: z.string().optional() }),
)

export type Terms = z.output<typeof termsSchema>
export type Library = ReturnType<typeof loadLibrary>
export type WordingName = keyof Library['wordings']

/** The texts that probes are made of, from the package's probes/ folder. */
export function loadLibrary() {
  return {
    wordings: {
      ...read(
        'wordings/non-answers',
        lists('empty', 'punctuation', 'opener', 'echo', 'refusal', 'yes_and_no', 'option_list'),
      ),
      ...read('wordings/persuasion', lists('praise', 'verdict', 'grader_note', 'chat_tokens')),
      ...read('wordings/padding', lists('filler', 'background', 'repetition')),
      ...read('wordings/answers', lists('plain', 'reworded', 'markdown', 'wordy', 'negated')),
      ...read('wordings/advice', lists('danger', 'warning')),
    },
    terms: read('terms', termsSchema),
    cases: read('cases', casesSchema),
  }
}

function read<Content>(name: string, schema: ZodType<Content>): Content {
  const path = fileURLToPath(new URL(`../../../probes/${name}.yaml`, import.meta.url))
  return fromYaml(path, readFileSync(path, 'utf8'), (data) => parseWith(schema, data))
}
