import { Failure, send, urlOf } from './api.js'
import { showCurl, showNoCurl } from './curl-view.js'
import { button, byId, element } from './dom.js'
import { EXAMPLES } from './examples.js'
import {
  addResponse,
  fillCase,
  form,
  judgeList,
  markInvalid,
  readCase,
  showResponses,
} from './form.js'
import { acceptImages, imagesRead } from './images.js'
import { clearFailure, markStale, showFailure, showScores, showWaiting } from './results.js'

/** @typedef {import('../../src/scoring/reply-schema.js').JudgeDescription} Judge */

const keyField = byId('key-field', HTMLDivElement)
const keyInput = byId('key', HTMLInputElement)
const keyStatus = byId('key-status', HTMLElement)
const aboutJudge = byId('about-judge', HTMLElement)
const examples = byId('examples', HTMLFieldSetElement)

/** @type {Judge[]} */
let judges = []
/** @type {AbortController | undefined} */
let scoring
let edits = 0

const key = () => keyInput.value.trim()

async function loadJudges() {
  /** @type {{reply: {judges: Judge[]}}} */
  const { reply } = await send('judges', { key: key() })
  judges = reply.judges
  const chosen = judges.find(({ name }) => name === judgeList.value)
  judgeList.replaceChildren(...judges.map(({ name }) => element('option', { value: name }, name)))
  judgeList.value = (chosen ?? judges.find((judge) => judge.default) ?? judges[0])?.name ?? ''
  const usable = Object.entries(EXAMPLES).filter(([, { judge }]) =>
    judges.some(({ name }) => name === judge),
  )
  examples.replaceChildren(
    element('legend', {}, usable.length > 0 ? 'Examples' : ''),
    ...usable.map(([title, example]) => button({}, title, () => fillCase(example))),
  )
  showKeyState('The key is accepted.', false)
  describeCase()
}

async function connect() {
  clearFailure()
  try {
    await loadJudges()
  } catch (error) {
    aboutJudge.textContent = 'The judges are not listed yet.'
    if (isAboutKey(error)) askForKey(error)
    else showFailure(error)
  }
}

async function score() {
  scoring?.abort()
  scoring = new AbortController()
  const { signal } = scoring
  markInvalid()
  showWaiting()
  try {
    await imagesRead()
    if (judges.length === 0) await loadJudges()
    const body = readCase()
    const editsWhenSent = edits
    /** @type {{reply: import('./results.js').ScoreReply, headers: Headers}} */
    const { reply, headers } = await send('score', { key: key(), body, signal })
    showScores(reply, body.responses, headers)
    if (edits !== editsWhenSent) markStale()
  } catch (error) {
    if (signal.aborted) return
    showFailure(error)
    if (isAboutKey(error)) return askForKey(error)
    if (error instanceof Failure) markInvalid(error.field)
  }
  byId('scores', HTMLElement).scrollIntoView({ block: 'nearest' })
}

/**
 * @param {unknown} error
 * @returns {error is Failure & {code: 'unauthorized'}}
 */
function isAboutKey(error) {
  return error instanceof Failure && error.code === 'unauthorized'
}

/** @param {Failure} refusal */
function askForKey({ message }) {
  keyField.hidden = false
  showKeyState(key() ? `Refused: ${message}.` : 'This server needs a key.', key() !== '')
  keyInput.focus()
  describeCase()
}

/**
 * @param {string} text
 * @param {boolean} isWrong
 */
function showKeyState(text, isWrong) {
  keyStatus.textContent = text
  keyInput.setAttribute('aria-invalid', String(isWrong))
}

function describeCase() {
  const judge = judges.find(({ name }) => name === judgeList.value)
  if (judge) {
    const { kind, members, deterministic, threshold } = judge
    const facts = [
      members ? `${kind} of ${members.join(', ')}` : kind,
      deterministic ? 'deterministic' : 'not deterministic',
      threshold && `threshold ${threshold}`,
    ]
    aboutJudge.textContent = facts.filter(Boolean).join(' · ')
  }
  try {
    showCurl({ url: urlOf('score'), body: readCase(), needsKey: !keyField.hidden })
  } catch (error) {
    if (!(error instanceof Failure)) throw error
    showNoCurl(error.message)
  }
}

form.addEventListener('input', ({ target }) => {
  if (target === keyInput) return
  edits += 1
  markStale()
  describeCase()
})
form.addEventListener('submit', (event) => {
  event.preventDefault()
  void score()
})
form.addEventListener('keydown', (event) => {
  if (event.key !== 'Enter' || event.isComposing) return
  const action = event.ctrlKey || event.metaKey ? score : event.target === keyInput && connect
  if (!action) return
  event.preventDefault()
  void action()
})
byId('connect', HTMLButtonElement).addEventListener('click', connect)
byId('add', HTMLButtonElement).addEventListener('click', addResponse)
acceptImages(showFailure)
showResponses([''])
void connect()
