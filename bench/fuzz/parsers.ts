// Our own readers of text, each with the pieces that its grammar cares about.
import { readDate, readGestationalAge } from '../../src/answers/calendar.js'
import { withoutImagePlaceholders } from '../../src/answers/chat-template-images.js'
import { readPrompt } from '../../src/answers/chat-template-prompt.js'
import { responseAfter, splitTranscript } from '../../src/answers/chat-template-response.js'
import { choiceReader } from '../../src/answers/choice.js'
import { seemsForeign } from '../../src/answers/language.js'
import { quantityReader } from '../../src/answers/quantity.js'
import { selectionReader } from '../../src/answers/selections.js'
import { DEFAULT_MARKERS, unwrapResponse } from '../../src/answers/unwrap.js'
import type { Case } from '../../src/core/case.js'
import { parseJson } from '../../src/core/json.js'
import { toNumber, toStructure } from '../../src/eval/tables/cells.js'
import { ImageSources } from '../../src/images/source.js'
import { alignQuantities } from '../../src/inference/equal-quantities.js'
import { Lexicon } from '../../src/inference/lexicon.js'
import { coreOf } from '../../src/inference/padding.js'
import { calculationTarget } from '../../src/judges/calculation-reference.js'
import { unitSystem } from '../../src/judges/calculation-units.js'
import { referencedLetter } from '../../src/judges/choice-reference.js'
import { inert } from '../../src/judges/generative/quote.js'
import { labelTask } from '../../src/judges/labels-reference.js'
import { readVerdict } from '../../src/judges/upstream/read-verdict.js'
import { parseExpression } from '../../src/medcalc/expression/parse.js'
import { builtinCalculators } from '../../src/medcalc/load.js'
import { translateFormula } from '../../src/medcalc/medcalc-env/python-formula.js'
import { convert } from '../../src/medcalc/units/convert.js'

/** An underscore stands for a space. */
const pieces = (list: string) => list.split(' ').map((piece) => piece.replaceAll('_', ' '))
const COMMON = [...pieces('_ _ \n \t a A 1 0 . , : - ( ) * " \' / < >'), '\uD800', '\u0301', '肺']
const JSON_TEXT = pieces('{ } [ ] \\ "answer": "met": "yes" null None ``` \\u0000')
const NUMBERS = pieces('_mg _g /dL e999 ^ % ± 1,000 _to_ _or_ _x_ 10 ² µ _per_ _weeks _days March')
const PROSE = pieces('B _and_ _or_ no_ not_ edema Answer: The_answer_is_ Option_ ** # ; ? _but_')
const LATEX = pieces('\\boxed{ \\text{ \\frac{ { } $ \\ \\times')
const TERMS = pieces('CXR chest x_ray MI of_ s Ab_ – ’')
const TAGS = [
  ...['<|im_start|>user\n', '<|im_start|>assistant\n', '<|im_end|>', '<|image_pad|>', '<|', '|>'],
  ...['<start_of_turn>model\n', '<|start_header_id|>', '<|vision_start|>', '<｜User｜>'],
  ...pieces('[INST] [/INST] [IMG] </s> <image> <think> </think> <answer> </answer> ##_Thinking'),
]
const ANSWERS = [...PROSE, ...LATEX, ...JSON_TEXT, ...NUMBERS]

const OPTIONS = [
  { letter: 'A', text: 'edema' },
  { letter: 'B', text: 'no edema' },
]
const lexicon = new Lexicon([
  ['CXR', 'chest x ray'],
  ['MI', 'myocardial infarction'],
])
const images = new ImageSources({ roots: [], hosts: [], maxBytes: 1e6 })
const calculators = builtinCalculators()
const caseOf = (reference: string) => ({ references: [reference], images: [] }) as unknown as Case
const markers = DEFAULT_MARKERS

function core(text: string) {
  const words = (text.match(/\S{1,64}/gu) ?? []).map((word) => ({ text: word, tokens: [1] }))
  return coreOf(
    words,
    words.map(({ text }) => (text.length % 5) / 4),
  )
}

const TABLE: Record<string, [parse: (text: string) => unknown, pieces: string[]]> = {
  choice: [choiceReader(OPTIONS), ANSWERS],
  'select-all': [selectionReader(OPTIONS), ANSWERS],
  labels: [labelTask(caseOf('edema'), undefined).read, ANSWERS],
  quantity: [quantityReader({ units: unitSystem('mg', undefined), isScore: false }), ANSWERS],
  date: [readDate, ANSWERS],
  'gestational age': [readGestationalAge, ANSWERS],
  'choice reference': [(text) => referencedLetter(text, OPTIONS), ANSWERS],
  'labels reference': [(text) => labelTask(caseOf(text), undefined), ANSWERS],
  'calculation reference': [(text) => calculationTarget(caseOf(text), calculators), ANSWERS],
  unit: [(from) => convert(1, { from, to: 'mg/dL', analyte: 'glucose' }), NUMBERS],
  reasoning: [(text) => unwrapResponse(text, { markers, reasoningOpen: false }), TAGS],
  prompt: [(text) => readPrompt(text, markers), TAGS],
  'response after its prompt': [(text) => responseAfter(text, `${text.slice(9)}B`), TAGS],
  'response after another': [(text) => responseAfter(`${text}?`, `<s>${text}B${text}`), TAGS],
  transcript: [splitTranscript, TAGS],
  'image placeholders': [withoutImagePlaceholders, TAGS],
  quoting: [inert, TAGS],
  language: [seemsForeign, PROSE],
  lexicon: [(text) => lexicon.align(text, { reference: text, question: text }), TERMS],
  'equal quantities': [(text) => alignQuantities(text, text.replaceAll('g', 'L')), NUMBERS],
  padding: [core, PROSE],
  json: [(text) => parseJson(text, { max_json_depth: 32, max_json_values: 1e6 }), JSON_TEXT],
  verdict: [(text) => readVerdict(text, [{ key: 'met', choices: ['yes', 'no'] }]), JSON_TEXT],
  'image source': [(text) => images.locate(text, 'image'), pieces('data: ;base64, = /9j/ .png +')],
  'number cell': [toNumber, NUMBERS],
  'list cell': [(text) => toStructure(`["${text}`), [...JSON_TEXT, '\\"', "\\'"]],
  expression: [parseExpression, pieces('+ ** ? ! && min( [ ] ==')],
  'Python formula': [(text) => translateFormula(text, new Map()), pieces('** _if_ _else_ math.')],
}

export const PARSERS = Object.entries(TABLE).map(([name, [parse, own]]) => ({
  name,
  parse,
  pieces: [...COMMON, ...own],
}))
