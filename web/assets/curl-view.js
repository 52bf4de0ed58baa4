import { curlCommand } from './curl.js'
import { byId, element } from './dom.js'

/** The start of an image's base64 is shown, and the rest is folded away. */
const SHOWN_CHARS = 24

const view = byId('curl', HTMLPreElement)
const copied = byId('copied', HTMLElement)
view.tabIndex = 0

/** @param {{url: string, body: {images?: string[]}, needsKey: boolean}} request */
export function showCurl(request) {
  const command = curlCommand(request)
  /** @type {(Node | string)[]} */
  const parts = []
  let shown = 0
  for (const image of request.body.images ?? []) {
    const start = command.indexOf(image, shown)
    if (start < 0 || image.length <= SHOWN_CHARS) continue
    const folded = { 'data-folded': `… ${Math.ceil(image.length / 1000)} kB, copied in full` }
    const rest = element('span', { hidden: '' }, image.slice(SHOWN_CHARS))
    parts.push(command.slice(shown, start + SHOWN_CHARS), element('span', folded, rest))
    shown = start + image.length
  }
  view.replaceChildren(...parts, command.slice(shown))
  copied.textContent = ''
}

/** @param {string} cause */
export function showNoCurl(cause) {
  view.textContent = `# ${cause}`
}

// A selection would leave out what is folded.
view.addEventListener('copy', (event) => {
  event.preventDefault()
  event.clipboardData?.setData('text/plain', view.textContent)
})

// Not by navigator.clipboard, which a page on plain HTTP lacks.
byId('copy', HTMLButtonElement).addEventListener('click', () => {
  getSelection()?.selectAllChildren(view)
  const isCopied = document.execCommand('copy')
  if (isCopied) getSelection()?.removeAllRanges()
  copied.textContent = isCopied ? 'Copied' : 'Press Ctrl+C'
})

byId('save', HTMLButtonElement).addEventListener('click', () => {
  const href = URL.createObjectURL(new Blob([view.textContent], { type: 'text/x-shellscript' }))
  element('a', { href, download: 'score.sh' }).click()
  URL.revokeObjectURL(href)
})
