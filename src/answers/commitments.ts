import { BOX_CLOSE, BOX_OPEN } from './box.js'
import { sentenceEnds } from './candidates.js'

/** A stretch of plain text that a response puts forward as its answer. */
export interface Commitment {
  /** `box`: marked up; `cut`: a box left open; `label`: after "Answer:"; `phrase`: after "the answer is". */
  form: 'box' | 'cut' | 'label' | 'phrase'
  start: number
  end: number
}

const NOUN = `(?:answers?|(?:correct|best|right|final|my) (?:option|choice|letter)s?|final result)`
const SCOPE = String.raw`(?: (?:to|for) (?:this|the|your) \w{1,12}| here| then| therefore)?`
const VERB = '(?:is|are|would be|will be|should be|must be|remains|becomes)'
const NOT_OWN =
  '(?:wrong|incorrect|false|previous|initial|earlier|first|another|other|alternative|alternate|possible|second|backup|tempting|common|if the|whether the|(?:some|many|students|might) (?:think|say) the)'

const CUE = new RegExp(
  [
    BOX_OPEN,
    String.raw`\b(?=${NOUN})(?<!\b${NOT_OWN} |n't think the )${NOUN}${SCOPE}(?:(?<phrase> ${VERB}\b(?! ?:))|(?: ${VERB})?(?: \([^()\n]{1,20}\))? ?(?:[:=→—]|- |(?=\n)))`,
    '答案[是为:]',
  ].join('|'),
  'gi',
)
const BEFORE_STATEMENT = /(?:[\s:]|\.{2,3}){0,12}/y

/** Every commitment in order. None overlaps the next, so reading them all is linear. */
export function findCommitments(text: string): Commitment[] {
  const commitments: Commitment[] = []
  let ends: number[] | undefined
  let sentence = 0
  CUE.lastIndex = 0
  for (let cue = CUE.exec(text); cue; cue = CUE.exec(text)) {
    const previous = commitments.at(-1)
    if (previous && previous.end > cue.index) previous.end = Math.max(previous.start, cue.index)
    if (cue[0] === BOX_OPEN) {
      const close = text.indexOf(BOX_CLOSE, cue.index)
      // A box that never closes may have been cut short, so nothing in it can be trusted.
      if (close < 0) return [...commitments, { form: 'cut', start: text.length, end: text.length }]
      commitments.push({ form: 'box', start: CUE.lastIndex, end: close })
      CUE.lastIndex = close
      continue
    }
    BEFORE_STATEMENT.lastIndex = CUE.lastIndex
    const start = CUE.lastIndex + (BEFORE_STATEMENT.exec(text)?.[0].length ?? 0)
    ends ??= sentenceEnds(text)
    while ((ends[sentence] ?? start) < start) sentence++
    const form = cue.groups?.phrase ? 'phrase' : 'label'
    commitments.push({ form, start, end: ends[sentence] ?? start })
  }
  return commitments
}
