import { BOX_MARKS } from './box.js'
import { contentWords } from './candidates.js'
import { findCommitments } from './commitments.js'

const LIST_MARK = /^(?:- ?|\d{1,2}[.)] )/gm
const LIST_GOES_ON = /\n\n(?=- |\d{1,2}[.)] |\(?[A-J][.)])/g
const END_OF_LIST = /\n\n|[\n.] ?(?:explanation|reasoning|rationale|note)s?:/i

/** The part of a plain text that holds a list of answers: the last one marked, or all of it. */
export function answerList(text: string): { list: string; marked: boolean } {
  const commitments = findCommitments(text).filter(
    ({ form, start, end }) => form === 'box' || form === 'cut' || end > start,
  )
  let first = commitments.at(-1)
  if (!first) return { list: text, marked: false }
  const { form, end } = first
  if (form !== 'box') {
    const [list = ''] = text.slice(first.start).replace(LIST_GOES_ON, '\n').split(END_OF_LIST, 1)
    return { list, marked: true }
  }
  // Boxes side by side are one list.
  for (const earlier of commitments.slice(0, -1).reverse()) {
    if (earlier.form !== 'box' || contentWords(text.slice(earlier.end, first.start)).length > 0)
      break
    first = earlier
  }
  const alternative = /^\uE001,? or [^\n]*/.exec(text.slice(end))?.[0] ?? ''
  const list = text.slice(first.start, end) + alternative
  return { list: list.replace(/\uE001 ?\uE000/g, ', ').replace(BOX_MARKS, ' '), marked: true }
}

/** One kind of bullet, so that "1." is neither a sentence nor a label. */
export function withPlainBullets(list: string): string {
  return list.replace(LIST_MARK, '- ')
}
