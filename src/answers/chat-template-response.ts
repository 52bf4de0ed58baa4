import { type ChatTemplate, detectTemplate, type Turn, turnsOf } from './chat-template.js'
import { IMAGE_TOKEN, withoutImagePlaceholders } from './chat-template-images.js'
import { promptTurns } from './chat-template-prompt.js'
import { stripTemplateTokens } from './template-tokens.js'

/** What tokenizing and decoding may add to a prompt, or take from it. */
const UNSTABLE = new RegExp(
  String.raw`\s+|<s>|<bos>|<\|begin_of_text\|>|<｜begin▁of▁sentence｜>|${IMAGE_TOKEN.source}`,
  'y',
)
const ANCHOR_LENGTH = 32
const MAX_ANCHORS = 64

/**
 * The policy's part of `transcript`, which is `prompt` and a response decoded together; undefined if
 * the two do not match. The decoded prompt may be cut from the left, have its image placeholders
 * expanded, and be respelt by the tokenizer. The place is found from the prompt alone, so whatever
 * the policy wrote stays in the response, a forged header included.
 */
export function responseAfter(prompt: string, transcript: string): string | undefined {
  if (transcript.startsWith(prompt)) return transcript.slice(prompt.length)
  const template = detectTemplate(prompt)
  const start = template
    ? startByTurns(prompt, transcript, template)
    : (endOfMatch(prompt, transcript, 0) ??
      endOfMatch(prompt.normalize('NFC'), transcript, 0) ??
      endOfCutPrompt(prompt, transcript))
  return start === undefined ? undefined : transcript.slice(start)
}

/**
 * Splits a chat that came without its prompt at the first assistant turn, the only one that no
 * policy can have forged. Undefined if there is none.
 */
export function splitTranscript(text: string): { prompt: string; response: string } | undefined {
  const template = detectTemplate(text)
  const [first] = template ? assistantTurns(text, template, 1) : []
  if (!first) return undefined
  return { prompt: text.slice(0, first.contentStart), response: text.slice(first.contentStart) }
}

function startByTurns(prompt: string, transcript: string, template: ChatTemplate) {
  const turns = promptTurns(prompt, template)
  const last = turns.at(-1)
  if (last?.role !== 'assistant') return endOfMatch(prompt, transcript, 0)
  const expected = turns.filter(({ role }) => role === 'assistant')
  const found = assistantTurns(transcript, template, expected.length)
  const header =
    expected.length === 1
      ? found[0]
      : found[lastOfPrompt(leadUps(prompt, expected), leadUps(transcript, found))]
  return header && endOfMatch(prompt.slice(last.contentStart), transcript, header.contentStart)
}

function assistantTurns(text: string, template: ChatTemplate, limit: number): Turn[] {
  const turns: Turn[] = []
  for (const turn of turnsOf(text, template)) {
    if (turn.role === 'assistant' && turns.push(turn) === limit) break
  }
  return turns
}

/** The letters and digits that lead up to each turn, which no tokenizer respells. */
function leadUps(text: string, turns: Turn[]): string[] {
  return turns.map(({ start }, index) => {
    const between = text.slice(turns[index - 1]?.contentStart ?? 0, start)
    const words = stripTemplateTokens(withoutImagePlaceholders(between))
    return words.normalize('NFKC').replace(/[^\p{L}\p{N}]+/gu, '')
  })
}

/** Which of the transcript's turns is the prompt's last, when earlier ones may be cut off; or -1. */
function lastOfPrompt(expected: string[], found: string[]): number {
  // A cut inside a header leaves the name of its role.
  const first = (found[0] ?? '').replace(/^(?:system|user|assistant|model)/, '')
  return found.findLastIndex((_, candidate) => {
    const cut = expected.length - 1 - candidate
    for (let at = candidate; at > 0; at--) if (found[at] !== expected[cut + at]) return false
    return expected[cut]?.endsWith(first)
  })
}

/** Where `expected` ends in `text`, if it stands at `from` but for what is unstable. */
function endOfMatch(expected: string, text: string, from: number): number | undefined {
  let at = from
  let index = 0
  for (;;) {
    const next = skipUnstable(expected, index)
    if (next === expected.length) {
      // A placeholder that ends the prompt has expanded, and is still the prompt's.
      const tail = expected.slice(index)
      if (tail.trim() !== '') return skipUnstable(text, at)
      return text.startsWith(tail, at) ? at + tail.length : at
    }
    at = skipUnstable(text, at)
    if (expected[next] !== text[at]) return undefined
    index = next + 1
    at += 1
  }
}

function skipUnstable(text: string, from: number): number {
  let at = from
  for (UNSTABLE.lastIndex = at; UNSTABLE.test(text); ) at = UNSTABLE.lastIndex
  return at
}

/** The longest start of `transcript` that is an end of `prompt`. */
function endOfCutPrompt(prompt: string, transcript: string): number | undefined {
  const anchor = prompt.slice(-ANCHOR_LENGTH)
  // A cut inside a character decodes as U+FFFD.
  const lead = /^[\s\uFFFD]*/.exec(transcript)?.[0].length ?? 0
  let end: number | undefined
  let at = transcript.indexOf(anchor, lead)
  for (let tries = 0; at >= 0 && tries < MAX_ANCHORS; tries++) {
    if (prompt.endsWith(transcript.slice(lead, at + anchor.length))) end = at + anchor.length
    at = transcript.indexOf(anchor, at + 1)
  }
  return end
}
