import { Failure } from './api.js'
import { byId, element } from './dom.js'

/**
 * @typedef {import('../../src/scoring/reply-schema.js').ScoreReply} ScoreReply
 * @typedef {ScoreReply['results'][number]} Result
 */

const EXCERPT_CHARS = 200

const results = byId('results', HTMLDivElement)
const failure = byId('failure', HTMLDivElement)
const status = byId('status', HTMLElement)

export function showWaiting() {
  failure.replaceChildren()
  results.setAttribute('aria-busy', 'true')
  status.textContent = 'Scoring…'
}

/**
 * @param {ScoreReply} reply
 * @param {string[]} responses
 * @param {Headers} headers
 */
export function showScores(reply, responses, headers) {
  settle(reply.results.map((result, index) => resultView(result, index, responses[index] ?? '')))
  const total = /total;dur=([\d.]+)/.exec(headers.get('server-timing') ?? '')?.[1]
  const time = total && `${Number(Number(total).toPrecision(3))} ms`
  status.textContent = [reply.judge, `version ${reply.version}`, time].filter(Boolean).join(' · ')
}

/**
 * Earlier scores go, lest they be taken for this case's.
 * @param {unknown} thrown
 */
export function showFailure(thrown) {
  const error =
    thrown instanceof Failure ? thrown : new Failure({ code: 'internal', message: String(thrown) })
  settle([])
  failure.replaceChildren(errorView(error))
}

export function clearFailure() {
  failure.replaceChildren()
}

export function markStale() {
  if (!results.querySelector('.result') || results.classList.contains('stale')) return
  results.classList.add('stale')
  status.textContent = 'The case has changed since these scores'
}

/** @param {HTMLElement[]} views */
function settle(views) {
  results.replaceChildren(...views)
  results.removeAttribute('aria-busy')
  results.classList.remove('stale')
  status.textContent = ''
}

/**
 * @param {Result} result
 * @param {number} index
 * @param {string} response
 */
function resultView(result, index, response) {
  const title = element('h3', {}, `Response ${index + 1}`)
  const text = response.slice(0, EXCERPT_CHARS).trim() || '(empty)'
  const header = element('header', {}, title, element('p', { class: 'excerpt', dir: 'auto' }, text))
  const view = element('article', { class: 'result' }, header)
  if ('error' in result) {
    view.append(errorView(new Failure(result.error)))
    return view
  }
  const { reward, aspects, members = {}, criteria = [], warnings, extracted } = result
  const bars = [
    ...Object.entries(aspects).map(([name, value]) => bar(name, value)),
    ...Object.entries(members).map(([name, member]) => bar(`judge ${name}`, member.reward)),
    ...criteria.map((value, at) => bar(`criterion ${at + 1}`, value)),
  ]
  const remarks = Object.entries({
    'Answer read': extracted === null ? 'none' : extracted,
    'Decided by': result.decided_by,
    Reason: result.reason,
    'Text judged': result.judged,
  }).filter(([, said]) => said !== undefined)
  view.append(
    element('div', { class: 'bars' }, bar('reward', reward, 'bar reward'), ...bars),
    ...remarks.map(([name, said]) =>
      element('p', { class: 'said' }, element('b', {}, `${name}: `), [said].flat().join(', ')),
    ),
    ...warnings.map(({ code, message }) => notice('warning', `Warning: ${code}`, message)),
  )
  return view
}

/**
 * @param {string} name
 * @param {number} value
 */
function bar(name, value, classes = 'bar') {
  const fill = element('span', { class: 'fill' })
  fill.style.width = `${100 * value}%`
  const meter = {
    class: classes,
    role: 'meter',
    'aria-label': name,
    'aria-valuemin': '0',
    'aria-valuemax': '1',
    'aria-valuenow': String(value),
    'aria-valuetext': value.toFixed(3),
  }
  const track = element('span', { class: 'track' }, fill)
  const figure = element('span', {}, value.toFixed(3))
  return element('div', meter, element('span', {}, name), track, figure)
}

/** @param {Failure} error */
function errorView({ code, message, retryable, requestId }) {
  const view = notice('error', `Error: ${code}`, message)
  const notes = [retryable && 'Trying again may help', requestId && `Request ${requestId}`]
  view.append(element('small', {}, notes.filter(Boolean).join(' · ')))
  return view
}

/**
 * @param {'error' | 'warning'} kind
 * @param {string} title
 * @param {string} message
 */
function notice(kind, title, message) {
  const lines = [element('b', {}, title), element('div', {}, message)]
  return element('div', { class: `notice ${kind}` }, ...lines)
}
