import { BOX_MARKS } from './box.js'
import { boxJsonAnswers } from './json-answer.js'
import { latexToPlain } from './latex.js'

/** Something that a rewrite below could change. Most options and short answers have none. */
const MARKED_UP = /[^ -~]|[\\{}<*`$_~#]|["'] ?:|\)\/| {2}/
const UNUSUAL_CHARACTER = /[^ -~\n\uE000\uE001]/
const MARKDOWN = /[~<`#*•$_]/

/**
 * One spelling for the many that models use: no markdown, LaTeX, JSON or Unicode variants, marked
 * answers in boxes, and no long runs of white space, which keeps every later pattern linear.
 */
export function plainText(text: string): string {
  if (!MARKED_UP.test(text)) return text.trim()
  const structured = boxJsonAnswers(text.replace(BOX_MARKS, '').trim())
  const unescaped = plainCharacters(structured).replace(/\\n(?![a-z])/g, '\n')
  return withoutMarkdown(latexToPlain(unescaped))
    .replace(/[^\S\n]{2,}|[^\S\n ]/g, ' ')
    .replace(/ \n[ \n]*|\n[ \n]+/g, (run) =>
      run.indexOf('\n') < run.lastIndexOf('\n') ? '\n\n' : '\n',
    )
    .replace(/(\uE000)\s+|\s{1,2}(?=\uE001)/g, '$1')
    .trim()
}

function plainCharacters(text: string): string {
  if (!UNUSUAL_CHARACTER.test(text)) return text
  return (
    text
      .replace(/\p{Cf}/gu, '')
      // Normalising a long run of combining marks takes quadratic time.
      .replace(/(?![ -~])[\p{M}\uFF9E\uFF9F]{9,}/gu, '')
      // NFKC alone would turn 10³ into 103 and 1½ into 11/2.
      .replace(/[⁺⁻]?[⁰¹²³⁴-⁹]+/g, '^$&')
      .replace(/(?<=\d)[¼-¾⅐-⅞]/g, ' $&')
      .normalize('NFKC')
      .replace(/\r\n?/g, '\n')
      .replace(/[‐-–−]/g, '-')
      .replace(/[⁄∕]/g, '/')
      .replace(/[‘’]/g, "'")
      .replace(/[“”]/g, '"')
      .replaceAll('。', '. ')
      .replaceAll('、', ', ')
  )
}

function withoutMarkdown(text: string): string {
  if (!MARKDOWN.test(text)) return text
  return text
    .replace(/~~[^~\n\uE000\uE001]{1,200}~~/g, ' ')
    .replace(/<\/?(?:b|i|u|em|strong|span|code|mark)>/g, '')
    .replace(/<(?:br ?\/?|\/?p|\/?li)>/gi, '\n')
    .replace(/```\w{0,10}(?=\n)/g, '')
    .replace(/^ {0,8}(?:#{1,6} |[*•] )/gm, (mark) => (mark.includes('#') ? '' : '- '))
    .replace(/(?<=\d)\*\*(?=-?\d)/g, '^')
    .replace(/(?<=[\d)])\*(?=[\d(])| \* /g, ' × ')
    .replace(/[*`$]/g, '')
    .replace(/_+/g, ' ')
}
