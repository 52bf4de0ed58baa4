// Reads what a Hugging Face model's folder says of it.
import { posix } from 'node:path'
import { z } from 'zod'
import { parseWith } from '../../core/parse.js'
import type { ModelFiles } from '../model-files.js'
import type { ChatTemplate } from './format.js'

/** As optimum writes it, and as transformers.js and sentence-transformers do. */
const GRAPHS = ['model.onnx', 'onnx/model.onnx']
/** Their positions start after the padding token's. */
const OFFSET_POSITIONS = /roberta|camembert|mpnet|longformer|luke|data2vec/
const NAMED_TOKENS = ['bos', 'eos', 'unk', 'sep', 'pad', 'cls', 'mask'].map(
  (name) => `${name}_token`,
)

const token = z.union([z.string(), z.object({ content: z.string() }).transform((t) => t.content)])

const modelConfig = z.object({
  model_type: z.string().default(''),
  id2label: z.record(z.string(), z.coerce.string()).nullish(),
  num_labels: z.int().positive().nullish(),
  problem_type: z.string().nullish(),
  max_position_embeddings: z.number().nullish(),
  n_positions: z.number().nullish(),
  type_vocab_size: z.number().nullish(),
  pad_token_id: z.int().nullish().catch(undefined),
})

const tokenizerConfig = z.looseObject({
  model_max_length: z.number().nullish(),
  model_input_names: z.array(z.string()).nullish(),
  additional_special_tokens: z.array(token).nullish(),
  chat_template: z
    .union([z.string(), z.array(z.object({ name: z.string(), template: z.string() }))])
    .nullish(),
})

export interface Description {
  graph: string
  tokenizer: string
  labels: string[]
  /** Each output stands alone, where otherwise they compete in a softmax. */
  independent: boolean
  /** Infinity if the model states none. */
  tokenLimit: number
  chat: ChatTemplate | undefined
  specialTokens: string[]
  hasTokenTypes: boolean
  padId: number
}

export async function describe(files: ModelFiles, file: string | undefined): Promise<Description> {
  const graphName = file ?? GRAPHS.find((name) => files.has(name))
  if (!graphName) throw new Error(withoutGraph(files))
  // Beside the graph first: optimum's subfolder has a tokenizer of its own.
  const find = (name: string) =>
    [posix.join(posix.dirname(graphName), name), name].find((each) => files.has(each))
  async function read<Output>(schema: z.ZodType<Output>, name: string, required = false) {
    const found = find(name) ?? (required ? name : undefined)
    return parseWith(schema, found ? await files.json(found) : {}, { path: [name] })
  }

  const config = await read(modelConfig, 'config.json', true)
  const tokenizing = await read(tokenizerConfig, 'tokenizer_config.json')
  const tokenMap = await read(tokenizerConfig, 'special_tokens_map.json')
  const named = NAMED_TOKENS.flatMap((name) => {
    const content = token.safeParse(tokenizing[name] ?? tokenMap[name]).data
    return content ? [[name, content] as const] : []
  })
  const templateFile = find('chat_template.jinja')
  const source = templateFile ? await files.text(templateFile) : defaultOf(tokenizing.chat_template)
  const positions = config.max_position_embeddings ?? config.n_positions ?? Infinity
  const labels = labelsOf(config)
  return {
    tokenizer: await files.file(find('tokenizer.json') ?? 'tokenizer.json'),
    graph: await files.graph(graphName),
    labels,
    independent:
      labels.length === 1 ||
      /multi_label_classification|regression/.test(config.problem_type ?? ''),
    tokenLimit: Math.min(
      tokenizing.model_max_length ?? Infinity,
      positions - (OFFSET_POSITIONS.test(config.model_type) ? 2 : 0),
    ),
    chat: source ? { source, variables: Object.fromEntries(named) } : undefined,
    specialTokens: [
      ...named.map(([, content]) => content),
      ...(tokenizing.additional_special_tokens ?? tokenMap.additional_special_tokens ?? []),
    ],
    hasTokenTypes:
      config.type_vocab_size !== 1 &&
      (tokenizing.model_input_names?.includes('token_type_ids') ?? true),
    padId: Math.max(0, config.pad_token_id ?? 0),
  }
}

/** transformers leaves both keys out of a config that has its default, two labels. */
function labelsOf({ id2label, num_labels }: z.infer<typeof modelConfig>): string[] {
  const length = id2label ? Object.keys(id2label).length : (num_labels ?? 2)
  return Array.from({ length }, (_, at) => id2label?.[at] ?? `LABEL_${at}`)
}

function defaultOf(templates: z.infer<typeof tokenizerConfig>['chat_template']) {
  if (!Array.isArray(templates)) return templates
  return templates.find(({ name }) => name === 'default')?.template
}

function withoutGraph(files: ModelFiles): string {
  if (files.has('manifest.json')) return 'it is a medjudge bundle, so name it with `bundle`'
  const remedy = 'name its graph with `file`, or make one with medjudge-export-classifier'
  return `it has no ${GRAPHS.join(' or ')}; ${remedy} (docs/classifiers.md)`
}
