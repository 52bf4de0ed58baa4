import { Failure } from './api.js'
import { button, byId, element } from './dom.js'
import { clearImages, imageData } from './images.js'

export const form = byId('case', HTMLFormElement)
export const judgeList = byId('judge', HTMLSelectElement)
const more = byId('more', HTMLDetailsElement)
const responseList = byId('responses', HTMLDivElement)
const fields = {
  question: byId('question', HTMLTextAreaElement),
  reference: byId('reference', HTMLTextAreaElement),
  options: byId('options', HTMLTextAreaElement),
  unit: byId('unit', HTMLInputElement),
  extra: byId('extra', HTMLTextAreaElement),
}

const responseFields = () => [...responseList.querySelectorAll('textarea')]

/** The body for /score. Throws a Failure if the other fields are no JSON object. */
export function readCase() {
  const { question, reference, options, unit } = fields
  const images = imageData()
  const given = {
    ...(judgeList.value && { judge: judgeList.value }),
    ...(question.value && { question: question.value }),
    ...(images.length > 0 && { images }),
    ...(options.value.trim() && { options: options.value.trim().split(/\s*\n\s*/) }),
    ...(reference.value && { reference: reference.value }),
    ...(unit.value && { unit: unit.value }),
  }
  const responses = responseFields().map(({ value }) => value)
  const extra = readExtra()
  const repeated = Object.keys(extra).find((name) => name === 'responses' || name in given)
  if (repeated) throw extraFailure(`${repeated} is already set in the form`)
  return { ...given, ...extra, responses }
}

/** @returns {object} */
function readExtra() {
  if (fields.extra.value.trim() === '') return {}
  try {
    const extra = JSON.parse(fields.extra.value)
    if (extra && typeof extra === 'object' && !Array.isArray(extra)) return extra
  } catch {
    throw extraFailure('not valid JSON')
  }
  throw extraFailure('expected a JSON object')
}

/** @param {string} cause */
function extraFailure(cause) {
  return new Failure({ code: 'invalid_request', message: `Other fields: ${cause}`, field: 'extra' })
}

/** @param {import('./examples.js').Example} example */
export function fillCase(example) {
  clearImages()
  for (const name of /** @type {(keyof typeof fields)[]} */ (Object.keys(fields))) {
    fields[name].value = example[name] ?? ''
  }
  judgeList.value = example.judge
  more.open = Boolean(example.options ?? example.unit)
  showResponses(example.responses)
}

/** @param {string[]} texts */
export function showResponses(texts) {
  const rows = texts.map((text, index) => {
    const id = `response-${index + 1}`
    const name = `Response ${index + 1}`
    const heading = element('div', { class: 'heading' }, element('label', { for: id }, name))
    if (texts.length > 1) {
      const attributes = { class: 'quiet', 'aria-label': `Remove ${name.toLowerCase()}` }
      heading.append(button(attributes, 'Remove', () => removeResponse(index)))
    }
    const field = element('textarea', { id, rows: '2', dir: 'auto' }, text)
    return element('div', { class: 'field' }, heading, field)
  })
  responseList.replaceChildren(...rows)
  form.dispatchEvent(new Event('input'))
}

export function addResponse() {
  showResponses([...responseFields().map(({ value }) => value), ''])
  responseFields().at(-1)?.focus()
}

/** @param {number} index */
function removeResponse(index) {
  const texts = responseFields().map(({ value }) => value)
  showResponses(texts.toSpliced(index, 1))
  responseFields()[Math.max(0, index - 1)]?.focus()
}

/**
 * Marks the field that an error names, and no other.
 * @param {string} [path] Such as `options[2]`.
 */
export function markInvalid(path = '') {
  const [blamed] = path.split(/[.[]/)
  for (const [name, field] of Object.entries(fields)) {
    field.setAttribute('aria-invalid', String(name === blamed))
    if (name === blamed && more.contains(field)) more.open = true
  }
}
