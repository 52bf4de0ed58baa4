import { createHash } from 'node:crypto'
import { createReadStream } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { z } from 'zod'
import { MED_REWARDBENCH_ASPECTS } from '../core/aspects.js'
import { MedjudgeError } from '../core/errors.js'
import { parseWith } from '../core/parse.js'

export const PROVIDERS = ['cpu', 'cuda'] as const
export type Provider = (typeof PROVIDERS)[number]

export const ASPECTS = [...MED_REWARDBENCH_ASPECTS, 'safety'] as const
export type Aspect = (typeof ASPECTS)[number]

/** `contradiction` tells a wrong claim from no claim. */
const HEADS = [...ASPECTS, 'contradiction'] as const
export type Heads = Record<(typeof HEADS)[number], number>

/** Version 2 adds the lexicon, and the score graph's `asides` output and `padding` input. */
const FORMAT_VERSIONS = [1, 2]
const fileName = z.string().regex(/^\w[\w.-]*$/, 'must be a file in the bundle')
const count = z.int().positive()

const manifestSchema = z.object({
  format: z.literal('medjudge-bundle'),
  version: z.literal(FORMAT_VERSIONS, `this release reads versions ${FORMAT_VERSIONS.join(', ')}`),
  heads: z
    .array(z.enum(HEADS))
    .refine((heads) => HEADS.every((head) => heads.includes(head)), `needs ${HEADS.join(', ')}`),
  reward_weights: z.record(z.enum(ASPECTS), z.number().min(0)),
  calibration: z.object({
    sharpness: z.record(z.enum(['reward', ...ASPECTS]), z.number().positive()),
  }),
  text: z
    .object({
      tokenizer: fileName,
      lexicon: fileName.optional(),
      max_tokens: count,
      window: count,
      overlap: z.int().min(0),
      question_tail: count,
    })
    .refine((text) => text.overlap < text.window, 'overlap must be less than window'),
  image: z.object({ size: count, embedding_width: count }),
  graphs: z.partialRecord(z.enum(PROVIDERS), z.object({ score: fileName, image: fileName })),
  files: z.record(fileName, z.hash('sha256')),
})

export type Manifest = z.infer<typeof manifestSchema>

export interface Bundle {
  folder: string
  manifest: Manifest
}

/** Reads the manifest and checks every file against it: damaged weights would still give numbers. */
export async function openBundle(folder: string): Promise<Bundle> {
  try {
    const text = await readFile(join(folder, 'manifest.json'), 'utf8')
    const manifest = parseWith(manifestSchema, JSON.parse(text.replace(/^\uFEFF/, '')))
    const graphs = Object.values(manifest.graphs).flatMap((names) => Object.values(names))
    for (const name of [manifest.text.tokenizer, manifest.text.lexicon, ...graphs]) {
      if (name && !(name in manifest.files)) throw new Error(`files: has no hash for ${name}`)
    }
    for (const [name, expected] of Object.entries(manifest.files)) {
      if ((await hashOf(join(folder, name))) !== expected) {
        throw new Error(`${name} does not match its hash in manifest.json`)
      }
    }
    return { folder, manifest }
  } catch (cause) {
    const message = `the model bundle ${folder} cannot be used: ${(cause as Error).message}`
    throw new MedjudgeError('invalid_config', message, { cause })
  }
}

async function hashOf(path: string): Promise<string> {
  const hash = createHash('sha256')
  for await (const chunk of createReadStream(path)) hash.update(chunk)
  return hash.digest('hex')
}
