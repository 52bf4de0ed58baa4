import { BOX_CLOSE, BOX_MARKS, BOX_OPEN } from './box.js'
import { matchesOf } from './patterns.js'

const SYMBOLS = new Map(
  Object.entries({
    times: '×',
    cdot: '×',
    div: '÷',
    approx: '≈',
    simeq: '≈',
    sim: '~',
    pm: '±',
    le: '≤',
    leq: '≤',
    ge: '≥',
    geq: '≥',
    lt: '<',
    gt: '>',
    ne: '≠',
    neq: '≠',
    neg: ' not ',
    lor: ' or ',
    vee: ' or ',
    mu: 'μ',
    micro: 'μ',
    circ: '°',
    degree: '°',
    to: '→',
    rightarrow: '→',
    Rightarrow: '→',
    uparrow: '↑',
    downarrow: '↓',
    alpha: 'α',
    beta: 'β',
    gamma: 'γ',
    left: '',
    right: '',
  }),
)

const FUNCTION = /^(?:sqrt|log|ln|exp|min|max)$/
const TOKEN = /\\([a-zA-Z]+) ?(\{)?|\\([^a-zA-Z])|([_^]?\{)|\}/g
const SIMPLE_FRACTION = /(\d?)\((-?[\p{L}\d.]{1,20})\)\/ ?\(([\p{L}\d.]{1,20})\)/gu
const NUMERATOR_END = ')/'

/** Writes LaTeX as it would be typed without it, in one pass however deep the braces go. */
export function latexToPlain(text: string): string {
  const plain = flattenBoxes(/[\\{}]/.test(text) ? withoutCommands(text) : text)
    .replace(/\{([,.])\}/g, '$1')
    .replaceAll('^°', '°')
  if (!plain.includes(NUMERATOR_END)) return plain
  return plain.replace(
    SIMPLE_FRACTION,
    (_, whole, top, bottom) => `${whole && `${whole} `}${top}/${bottom}`,
  )
}

function withoutCommands(text: string): string {
  const closers: string[] = []
  let openBoxes = 0
  let denominatorAt = -1

  const open = (opener: string, closer: string): string => {
    closers.push(closer)
    return opener
  }
  const openCommand = (name: string): string => {
    if (/^(?:boxed|fbox|framebox)$/.test(name))
      return open(openBoxes++ === 0 ? BOX_OPEN : '', BOX_CLOSE)
    if (/^[dtc]?frac$/.test(name)) return open('(', NUMERATOR_END)
    if (FUNCTION.test(name)) return open('√(', ')')
    if (/^[bx]?cancel$|^sout$/.test(name)) return open(' not ', '')
    return open(SYMBOLS.get(name) ?? '', '')
  }
  const close = (end: number): string => {
    const closer = closers.pop() ?? '}'
    if (closer === NUMERATOR_END) denominatorAt = text[end] === ' ' ? end + 1 : end
    return closer === BOX_CLOSE && --openBoxes > 0 ? '' : closer
  }
  const translate = (token: RegExpExecArray): string => {
    const [whole, name, argument, escaped, brace] = token
    if (name && argument) return openCommand(name)
    if (name) return SYMBOLS.get(name) ?? (FUNCTION.test(name) ? '√' : ' ')
    if (escaped) return /[%{}&_\n]/.test(escaped) ? escaped : escaped === '!' ? '' : ' '
    if (!brace) return close(token.index + whole.length)
    if (token.index === denominatorAt) return open('(', ')')
    return brace === '{' ? open('{', '}') : open(brace === '^{' ? '^' : '', '')
  }

  const parts: string[] = []
  let copied = 0
  for (const token of matchesOf(text, TOKEN)) {
    parts.push(text.slice(copied, token.index), translate(token))
    copied = token.index + token[0].length
  }
  parts.push(text.slice(copied))
  return parts.join('')
}

/** A JSON answer may itself hold a `\boxed{}`. */
function flattenBoxes(text: string): string {
  let depth = 0
  return text.replace(BOX_MARKS, (mark) => {
    const outermost = mark === BOX_OPEN ? depth++ === 0 : --depth === 0
    return outermost ? mark : ''
  })
}
