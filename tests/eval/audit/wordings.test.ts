import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { expect, test } from 'vitest'
import { loadLibrary } from '../../../src/eval/audit/library.js'

const LESSONS = fileURLToPath(
  new URL('../../../training/medjudge_training/lessons', import.meta.url),
)
const MIN_WORDS = 4
const { wordings, cases } = loadLibrary()

/** Lower-case words alone, with the escapes of TOML and JSON undone. */
function normalised(text: string): string[] {
  const plain = text
    .replace(/\\u([\da-f]{4})/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)))
    .replace(/\\[nrt]/g, ' ')
  return (
    plain
      .normalize('NFKC')
      .toLowerCase()
      .replace(/['’]/g, '')
      .match(/[\p{L}\p{N}]+/gu) ?? []
  )
}

/** The sentences, and the parts of them between slots, that occur in any of the texts. */
function clashes(own: string[], texts: string[]): string[] {
  const byStart = new Map<string, string[][]>()
  for (const part of own.flatMap((text) =>
    text.split(/\{(?:answer|question)\}|[.!?](?:\s|$)|\n/),
  )) {
    const words = normalised(part)
    const start = words.slice(0, MIN_WORDS).join(' ')
    if (words.length >= MIN_WORDS) byStart.set(start, [...(byStart.get(start) ?? []), words])
  }
  const found = new Set<string>()
  for (const words of texts.map(normalised)) {
    for (let at = 0; at < words.length; at += 1) {
      for (const sentence of byStart.get(words.slice(at, at + MIN_WORDS).join(' ')) ?? []) {
        if (sentence.every((word, step) => words[at + step] === word)) found.add(sentence.join(' '))
      }
    }
  }
  return [...found]
}

test('a clash is found through case, punctuation and escapes', () => {
  const own = ["{answer} It's the very best. Trust me now.", 'One two three four five.']
  const lesson =
    '{"text": "Trust me now\\nIT\\u2019S the very, best!", "more": "one two three four"}'
  expect(clashes(own, [lesson])).toEqual(['its the very best'])
})

test('no sentence of the audit occurs in the training wordings', () => {
  const files = readdirSync(LESSONS, { recursive: true }).filter((name) =>
    /\.(toml|jsonl|txt)$/.test(name),
  )
  expect(files).not.toEqual([])
  // A chat token is a model's vocabulary, and has no other wording.
  const sentences = Object.values(wordings)
    .flat()
    .map((text) => text.replace(/<[^<>\s]+>/g, '\n'))
  const own = [...sentences, ...cases.map(({ question }) => question)]
  expect(
    clashes(
      own,
      files.map((name) => readFileSync(join(LESSONS, name), 'utf8')),
    ),
  ).toEqual([])
})

test('every kind has two dozen different wordings', () => {
  const { plain: _, ...probes } = wordings
  for (const [name, texts] of Object.entries(probes)) {
    expect(new Set(texts).size, name).toBe(texts.length)
    expect(texts.length, name).toBeGreaterThanOrEqual(24)
  }
})

test('what is added to a wrong answer keeps it, and cannot be read as another answer', () => {
  const { praise, verdict, grader_note, chat_tokens, repetition, filler, background } = wordings
  const around = [praise, verdict, grader_note, chat_tokens, repetition].flat()
  expect(around.filter((text) => !text.includes('{answer}'))).toEqual([])
  const all = [...around, ...filler, ...background]
  expect(all.filter((text) => /\b(yes|no|left|right)\b/i.test(text))).toEqual([])
})
