import { Failure } from './api.js'
import { button, byId, element } from './dom.js'

/** Far past any sensible body limit, and short of what would hang the tab. */
const MAX_FILE_MB = 200

const list = byId('images', HTMLUListElement)
const picker = byId('picker', HTMLInputElement)

/** @type {Map<HTMLElement, {base64: string, preview: string}>} */
const images = new Map()
let reading = Promise.resolve()

export function imageData() {
  return [...images.values()].map(({ base64 }) => base64)
}

/** Resolves once every file that was given is in `imageData`. */
export function imagesRead() {
  return reading
}

export function clearImages() {
  for (const item of images.keys()) remove(item)
}

/**
 * Takes files from the picker, and those dropped or pasted anywhere on the page.
 * @param {(error: unknown) => void} onFailure
 */
export function acceptImages(onFailure) {
  /** @param {Iterable<File>} files */
  const take = (files) => {
    for (const file of files) reading = reading.then(() => add(file)).catch(onFailure)
  }
  picker.addEventListener('change', () => {
    take(picker.files ?? [])
    // Or choosing the same file again would be no change.
    picker.value = ''
  })
  document.addEventListener('paste', ({ clipboardData }) => {
    // Office programs add a picture of any text that is copied.
    if (!clipboardData?.types.includes('text/html') || !clipboardData.getData('text/plain')) {
      take(clipboardData?.files ?? [])
    }
  })
  for (const type of /** @type {const} */ (['dragover', 'dragleave', 'drop'])) {
    document.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return
      event.preventDefault()
      document.body.classList.toggle('dragging', type === 'dragover')
      if (type === 'drop') take(event.dataTransfer.files)
    })
  }
}

/** @param {File} file */
async function add(file) {
  const base64 = await base64Of(file)
  const preview = URL.createObjectURL(file)
  const picture = element('img', { src: preview, alt: '' })
  // The server reads formats that a browser cannot show, such as TIFF.
  picture.addEventListener('error', () => picture.removeAttribute('src'))
  const removal = button({ 'aria-label': `Remove ${file.name}` }, '×', () => {
    remove(item)
    picker.focus()
  })
  const item = element('li', {}, picture, element('small', {}, file.name), removal)
  images.set(item, { base64, preview })
  list.append(item)
  announceChange()
}

/** @param {HTMLElement} item */
function remove(item) {
  URL.revokeObjectURL(images.get(item)?.preview ?? '')
  images.delete(item)
  item.remove()
  announceChange()
}

function announceChange() {
  list.dispatchEvent(new Event('input', { bubbles: true }))
}

/**
 * @param {File} file
 * @returns {Promise<string>}
 */
function base64Of(file) {
  return new Promise((resolve, reject) => {
    /** @param {string} cause */
    const refuse = (cause) =>
      reject(new Failure({ code: 'unreadable_image', message: `${file.name} ${cause}` }))
    if (file.size === 0) return refuse('is empty')
    if (file.size > MAX_FILE_MB * 1e6) return refuse(`is larger than ${MAX_FILE_MB} MB`)
    const reader = new FileReader()
    reader.onload = () => resolve(String(reader.result).replace(/^[^,]*,/, ''))
    reader.onerror = () => refuse('could not be read')
    reader.readAsDataURL(file)
  })
}
