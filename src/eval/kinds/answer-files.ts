import { basename } from 'node:path'
import { sha256 } from '../../core/hash.js'
import { fieldError } from '../../core/parse.js'
import type { Item } from '../item.js'
import type { Source } from '../source.js'
import type { Row } from '../tables/row.js'
import type { Keyed } from '../tables/spool.js'
import { INLINE_AUTHOR } from '../tasks/grading.js'
import { RESPONSE_NAMES, responseText } from './case-columns.js'

export const ANSWER_FIELDS = {
  response: [...RESPONSE_NAMES, 'llm_answer', 'model_answer'],
  stored_verdict: ['result', 'upstream_result', 'upstream_correct', 'is_correct'],
}

const FILE_FIELDS = {
  id: ['row_number', 'question_id', 'unique_id', 'row', 'index', 'extra_info.index'],
  question: [],
  image: ['file_name', 'image_file_name'],
  response: ANSWER_FIELDS.response,
}

interface Answer {
  author: string
  place: string
  key: 'id' | 'question'
  value: string
  image: string
  text: string
  /** From a `<model>_answer` column, where ReXInTheWild's scripts keep the option's text. */
  isOptionText: boolean
}

/** Adds the answer, and any verdict on it, that a question's own row holds. */
export function withInlineAnswer(item: Item, row: Row): Item {
  if (!row.has('response')) return item
  const stored = row.number('stored_verdict')
  return {
    ...item,
    answers: { [INLINE_AUTHOR]: answerText(row, 'response') },
    extra: { ...item.extra, ...(stored === undefined ? {} : { stored: Number(stored > 0) }) },
  }
}

/** Joins `--answers` to their questions: by id, or else by question and image. */
export async function* withAnswerFiles(items: AsyncIterable<Item>, source: Source) {
  const paths = source.options.answers
  if (paths.length === 0) return yield* items
  async function* entries(): AsyncGenerator<Keyed<Answer | Item>> {
    let key: Answer['key'] | undefined
    for (const path of paths) {
      for await (const answer of readAnswers(path, source)) {
        key ??= answer.key
        if (answer.key === key) yield [joinKey(answer.value), answer]
        else source.problems.badRow(answer.place, `has no ${key}, which the answers are joined by`)
      }
    }
    for await (const item of items) yield [joinKey(item[key ?? 'id']), item]
  }
  const matched = new Set<string>()
  for await (const group of source.grouped(entries())) {
    const questions = group.filter((entry) => 'fields' in entry)
    // These may answer rows that were left out on purpose.
    if (questions.length === 0 && source.options.where.length > 0) continue
    for (const answer of group.filter((entry) => 'author' in entry)) {
      const fault = attach(answer, questions)
      if (fault) source.problems.badRow(answer.place, fault)
      else matched.add(answer.author)
    }
    yield* questions
  }
  const idle = paths.find((path) => !matched.has(authorOf(path, paths)))
  if (idle) throw fieldError('invalid_request', idle, 'none of its answers fits a question')
}

function attach(answer: Answer, questions: Item[]): string | undefined {
  const fitting = questions.filter(({ extra }) =>
    String(extra?.image ?? answer.image).endsWith(answer.image),
  )
  const [item] = fitting
  if (!item) return `no question has its ${answer.key}`
  if (fitting.length > 1)
    return `${fitting.length} questions have its ${answer.key}; give each an id`
  if (Object.hasOwn(item.answers ?? {}, answer.author)) return 'answers a question a second time'
  const options = answer.isOptionText ? Object.entries(item.fields.options ?? {}) : []
  const [letter] = options.find(([, text]) => text === answer.text.trim()) ?? []
  item.answers = { ...item.answers, [answer.author]: letter ? `{${letter}}` : answer.text }
  return undefined
}

function readAnswers(path: string, source: Source): AsyncIterable<Answer> {
  const { answers, columns } = source.options
  return source.rows(path, {
    fields: FILE_FIELDS,
    mapping: columns.response ? { response: columns.response } : {},
    read(row, { place }): Answer {
      const [own, another] = row
        .columnNames()
        .filter((name) => /(?<!truth|correct|reference)_answer$/.test(name))
      const isOptionText = !row.has('response') && own !== undefined && !another
      const key = row.has('id') || !row.has('question') ? 'id' : 'question'
      if (!row.has(key)) throw row.fault('id', 'is required, or else question')
      return {
        author: authorOf(path, answers),
        place,
        key,
        value: row.requiredText(key),
        image: key === 'id' ? '' : basename(row.text('image') ?? ''),
        text: isOptionText ? String(row.column(own) ?? '') : answerText(row, 'response'),
        isOptionText,
      }
    },
  })
}

/** A null is a model that said nothing. */
function answerText(row: Row, field: string): string {
  return row.has(field) && row.value(field) === undefined ? '' : responseText(row, field)
}

/** The file's name, unless two files share it. */
function authorOf(path: string, paths: string[]): string {
  const stem = (each: string) =>
    basename(each).replace(/\.(?:jsonl?|[ct]sv|parquet)(?:\.gz)?$/i, '')
  const isUnique = paths.filter((each) => stem(each) === stem(path)).length === 1
  return isUnique && stem(path) !== INLINE_AUTHOR ? stem(path) : path
}

function joinKey(text: string): string {
  return sha256(text.toLowerCase().replace(/\s+/g, ' '))
}
