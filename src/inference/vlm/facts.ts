import { z } from 'zod'
import type { ModelFiles } from '../model-files.js'
import type { VlmFacts } from './jobs.js'

const MODEL_TYPES = ['idefics3', 'smolvlm']
const GRAPHS = ['embed_tokens', 'vision_encoder', 'decoder_model_merged'].map(
  (name) => `onnx/${name}.onnx`,
)

const count = z.int().positive()
const anyConfig = z.object({ model_type: z.string() })
const modelConfig = z.object({
  scale_factor: count.default(2),
  text_config: z.object({ max_position_embeddings: count }),
  vision_config: z.object({ patch_size: count.default(32) }),
})
const imageConfig = z.object({
  image_mean: z.array(z.number()).length(3),
  image_std: z.array(z.number().positive()).length(3),
  max_image_size: z.object({ longest_edge: count }),
})
const withTemplate = z.object({ chat_template: z.string().optional() })

export interface Wishes {
  image_side?: number | undefined
  context_tokens?: number | undefined
}

/** A setting that this model cannot follow. */
export class UnmetWish extends Error {
  constructor(
    readonly setting: keyof Wishes,
    cause: string,
  ) {
    super(cause)
  }
}

/** From the small files alone. */
export async function readShape(files: ModelFiles, wishes: Wishes) {
  const { model_type: type } = await read(files, 'config.json', anyConfig)
  if (!MODEL_TYPES.includes(type)) {
    const instead = 'serve it with vLLM or SGLang, as an upstream judge'
    throw new Error(`is a ${type} model, and only SmolVLM and Idefics3 run here; ${instead}`)
  }
  const config = await read(files, 'config.json', modelConfig)
  const images = await read(files, 'preprocessor_config.json', imageConfig)

  const longest = config.text_config.max_position_embeddings
  const { context_tokens: window = longest } = wishes
  if (window > longest) throw new UnmetWish('context_tokens', `the model reads at most ${longest}`)
  const { image_side: side = images.max_image_size.longest_edge } = wishes
  const { scale_factor: fold, vision_config: vision } = config
  const across = Math.floor(side / vision.patch_size) / fold
  if (across === 0 || !Number.isInteger(across)) {
    throw new UnmetWish('image_side', `must be a multiple of ${vision.patch_size * fold}`)
  }
  const { image_mean: mean, image_std: deviation } = images
  return { window, image: { side, tokens: across ** 2, mean, deviation } }
}

/** Fetches every file that a worker will open. */
export async function readFacts(files: ModelFiles, wishes: Wishes): Promise<VlmFacts> {
  const shape = await readShape(files, wishes)
  const missing = GRAPHS.find((name) => !files.has(name))
  if (missing) throw new Error(`has no ${missing}; write one with \`medjudge-train-vlm export\``)
  await files.file('tokenizer.json')
  const template = await readTemplate(files)
  for (const name of GRAPHS) await files.graph(name)
  return { ...shape, template, folder: files.folder, stamps: files.stamps }
}

/** Releases of transformers have kept it in three places. */
async function readTemplate(files: ModelFiles): Promise<string> {
  const { chat_template: own } = await read(files, 'tokenizer_config.json', withTemplate)
  if (files.has('chat_template.jinja')) return files.text('chat_template.jinja')
  const template = files.has('chat_template.json')
    ? (await read(files, 'chat_template.json', withTemplate)).chat_template
    : own
  if (!template) throw new Error('has no chat template')
  return template
}

async function read<Value>(files: ModelFiles, name: string, schema: z.ZodType<Value>) {
  const { data, error } = schema.safeParse(await files.json(name))
  if (!error) return data
  throw new Error([name, error.issues[0]?.path.join('.'), error.issues[0]?.message].join(': '))
}
