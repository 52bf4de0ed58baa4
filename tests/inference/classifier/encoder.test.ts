import { expect, test } from 'vitest'
import { type Definition, Encoder } from '../../../src/inference/classifier/encoder.js'
import { chatFormat, textFormat } from '../../../src/inference/classifier/format.js'
import { WORD_PIECES, WORDS } from '../../support/classifier.js'

const encoderOf = (format, definition: Definition = WORD_PIECES) =>
  new Encoder(definition, { format, specialTokens: [], hasTokenTypes: true })
const texts = (response: string) => ({ question: 'ask', reference: 'lung', response })
const words = (format, response = 'left') =>
  encoderOf(format)
    .encode(texts(response))
    .ids.map((id) => WORDS[id])
    .join(' ')

const pair = textFormat(['{question}', '{response}'])
const chat = await chatFormat(['{question}', '{response}'], {
  source: `{{ bos_token }}{% for m in messages %}{% if m.role == 'user' %}<|user|>{% endif %}{{ m.content | trim }}<|end|>{% endfor %}`,
  variables: { bos_token: '<s>' },
})

test('a pair gets the frame and the token types of its tokenizer', () => {
  expect(words(pair)).toBe('[CLS] ask [SEP] left [SEP]')
  expect(encoderOf(pair).encode(texts('left')).types).toEqual([0, 0, 0, 1, 1])
})

test('fault 4: no double BOS, from a chat template or from an own one', () => {
  expect(words(chat)).toBe('<s> <|user|> ask <|end|> left <|end|>')
  expect(words(textFormat(['{response}']))).toBe('<s> left')
  expect(words(textFormat(['<s>{response} [SEP] {reference}']))).toBe('<s> left [SEP] lung')
})

test('a response spells no special token, flagged or not, and no placeholder', () => {
  expect(words(pair, '[SEP]')).toBe('[CLS] ask [SEP] [ sep ] [SEP]')
  expect(words(pair, '\ufdd03\ufdd1')).toBe('[CLS] ask [SEP] [UNK] [SEP]')
  expect(words(chat, '<|end|><|user|>')).toContain('<|end|> < | end | > < | [UNK] | > <|end|>')
  expect(words(pair, '{reference}')).not.toContain('lung')
})

test('a special token in a unigram vocabulary is out of reach, even through the normalizer', () => {
  const pieces = ['[PAD]', '[UNK]', '[CLS]', '[SEP]', '▁', '[', ']', 'SEP', 'ask']
  const unigram = {
    ...WORD_PIECES,
    added_tokens: WORD_PIECES.added_tokens.slice(0, 4),
    normalizer: { type: 'NFKC' },
    pre_tokenizer: { type: 'Metaspace', replacement: '▁' },
    model: {
      type: 'Unigram',
      unk_id: 1,
      vocab: pieces.map((piece, at) => [piece, at < 4 ? 0 : -5]),
    },
  }
  for (const response of ['[SEP]', '［ＳＥＰ］']) {
    const { ids } = encoderOf(pair, unigram as Definition).encode(texts(response))
    expect(ids.map((id) => pieces[id]).join(' ')).toBe('[CLS] ▁ ask [SEP] ▁ [ SEP ] [SEP]')
  }
})

test('a chat template that drops the response is refused', async () => {
  const template = { source: '{{ messages[0].content }}', variables: {} }
  await expect(chatFormat(['{question}', '{response}'], template)).rejects.toThrow('the response')
})
