// A classifier whose logits are the sums of its tokens' weights, so tests can work them out by hand.
import { constant, node, onnxFile, port, TYPE } from './onnx.js'

export const WORDS = [
  ...['[PAD]', '[UNK]', '[CLS]', '[SEP]', '<s>', '<|user|>', '<|end|>'],
  ...['[', ']', '<', '>', '|', '.', 'sep', 's', 'end'],
  ...['left', 'liver', 'lung', 'poison', 'glitch', 'filler', 'ask'],
]
export const id = (word: string) => WORDS.indexOf(word)

const special = (token: string, type_id = 0) => ({ SpecialToken: { id: token, type_id } })
const sequence = (name: string, type_id = 0) => ({ Sequence: { id: name, type_id } })

export const WORD_PIECES = {
  added_tokens: WORDS.slice(0, 7).map((content, at) => ({
    id: at,
    content,
    normalized: false,
    special: content !== '<|user|>',
  })),
  normalizer: { type: 'BertNormalizer', clean_text: true, lowercase: true },
  pre_tokenizer: { type: 'BertPreTokenizer' },
  post_processor: {
    type: 'TemplateProcessing',
    single: [special('<s>'), sequence('A')],
    pair: [
      special('[CLS]'),
      sequence('A'),
      special('[SEP]'),
      sequence('B', 1),
      special('[SEP]', 1),
    ],
  },
  decoder: null,
  model: {
    type: 'WordPiece',
    unk_token: '[UNK]',
    continuing_subword_prefix: '##',
    vocab: Object.fromEntries(WORDS.map((word, at) => [word, at])),
  },
}

interface Fixture {
  /** By label: the words that add to its logit. */
  labels?: Record<string, Record<string, number>>
  config?: object
  tokenizerConfig?: object
  graph?: string
  /** The name of a file beside the graph, for its weights. */
  external?: string
  /** Padding then reaches the logits. */
  ignoresMask?: boolean
  ids?: number
  logits?: number
}

export const ONE_LABEL = { LABEL_0: { left: 3, liver: -3, poison: -8, glitch: Number.NaN } }

/** The files of a model's folder. */
export function classifierFiles(fixture: Fixture = {}): Record<string, string | Uint8Array> {
  const { labels = ONE_LABEL, graph = 'model.onnx', external, ids = TYPE.int64 } = fixture
  const columns: Record<string, number>[] = Object.values(labels)
  const weights = Float32Array.from(
    WORDS.flatMap((word) => columns.map((column) => column[word] ?? 0)),
  )
  const { logits = TYPE.float } = fixture
  const bytes = onnxFile({
    inputs: ['input_ids', 'attention_mask'].map((name) => port(name, ids, ['batch', 'length'])),
    outputs: [port('logits', logits, ['batch', columns.length])],
    constants: [
      constant('weights', weights, [WORDS.length, columns.length], external),
      constant('one', BigInt64Array.of(1n), [1]),
      constant('two', BigInt64Array.of(2n), [1]),
    ],
    nodes: [
      node('Gather', ['weights', 'input_ids'], 'each'),
      node('Cast', ['attention_mask'], 'flat', { to: TYPE.float }),
      node('Unsqueeze', ['flat', 'two'], 'mask'),
      node('Mul', ['each', 'mask'], 'masked'),
      node('ReduceSum', [fixture.ignoresMask ? 'each' : 'masked', 'one'], 'sums', { keepdims: 0 }),
      node('Cast', ['sums'], 'logits', { to: logits }),
    ],
  })
  const config = { id2label: { ...Object.keys(labels) }, max_position_embeddings: 128 }
  return {
    [graph]: bytes,
    ...(external && { [graph.replace(/[^/]*$/, external)]: new Uint8Array(weights.buffer) }),
    'config.json': JSON.stringify({ ...config, ...fixture.config }),
    'tokenizer.json': JSON.stringify(WORD_PIECES),
    'tokenizer_config.json': JSON.stringify({ bos_token: '<s>', ...fixture.tokenizerConfig }),
  }
}
