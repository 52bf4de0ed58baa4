// Draws each workload from real rows. No row is handed out twice.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { z } from 'zod'
import { parseWith } from '../../src/core/parse.js'
import { readLines } from '../../src/core/text-file.js'

export const GROUP_SIZE = 8
const SHORT_TOKENS = 48
const LONG_TOKENS = { least: 20, most: 2000 }

export interface Task {
  question: string
  responses: string[]
  reference?: string
  image?: Buffer
}

const asked = z.object({ id: z.string(), question: z.string(), answer: z.string() })
const pictured = asked.extend({ image: z.string() })
const answered = z.object({ id: z.string(), response: z.string().trim() })

export type Rows = Awaited<ReturnType<typeof loadRows>>

export async function loadRows(data: string, countTokens: (text: string) => number) {
  const groups = [
    ...(await answeredQuestions(join(data, 'image/vqa-rad'), ['train', 'test'])),
    ...(await answeredQuestions(join(data, 'image/slake'), ['test'])),
  ]
  const short = mixed(
    distinct(
      groups.flatMap(({ question, responses }) =>
        responses.map((response) => ({ question, responses: [response] })),
      ),
    ),
  ).filter(({ responses }) => countTokens(responses.join()) <= SHORT_TOKENS)
  const passages = await rowsOf(join(data, 'text/medquad/all.jsonl.gz'), asked)
  const long = distinct(
    passages.map((row) => ({ question: row.question, responses: [row.answer] })),
  )

  function takeShort(count: number): Task[] {
    if (short.length < count) throw new Error('too few short answers; ask for fewer rounds')
    return short.splice(0, count)
  }

  /** Even in the logarithm of their length, so that every draw is about as much work. */
  function takeLong(count: number): Task[] {
    const { least, most } = LONG_TOKENS
    const tasks = Array.from({ length: count }, (_, at) => {
      const tokens = least * (most / least) ** ((at + 0.5) / count)
      const near = (length: number, slack: number) => Math.abs(Math.log(length / tokens)) < slack
      const found = long.findIndex(({ responses: [text = ''] }) => {
        if (!near(text.length / 4.6, 0.2)) return false
        const length = countTokens(text)
        return near(length, 0.15) && length >= least && length <= most
      })
      if (found < 0) throw new Error('too few long answers; ask for fewer rounds')
      return long.splice(found, 1)
    })
    return mixed(tasks.flat())
  }

  /** One question about each image, with its reference and eight different answers by models. */
  function step(images: number): Task[] {
    const full = groups.filter(({ responses }) => responses.length >= GROUP_SIZE)
    const byImage = [...new Map(full.map((group) => [group.image, group])).values()]
    if (byImage.length < images)
      throw new Error(`only ${byImage.length} images have enough answers`)
    return mixed(byImage)
      .slice(0, images)
      .map(({ question, reference, image, responses }) => ({
        question,
        reference,
        image: readFileSync(image),
        responses: mixed(responses).slice(0, GROUP_SIZE),
      }))
  }

  return { takeShort, takeLong, step }
}

export function separately(groups: Task[]): Task[] {
  return groups.flatMap((group) => group.responses.map((one) => ({ ...group, responses: [one] })))
}

async function answeredQuestions(folder: string, splits: string[]) {
  const responses = new Map<string, Set<string>>()
  for (const { id, response } of await rowsOf(join(folder, 'model-answers.jsonl'), answered)) {
    if (/\w/.test(response)) responses.set(id, (responses.get(id) ?? new Set()).add(response))
  }
  const files = splits.map((split) => rowsOf(join(folder, `${split}.jsonl`), pictured))
  return (await Promise.all(files)).flat().map(({ id, question, answer, image }) => ({
    question,
    reference: answer,
    image: join(folder, image),
    responses: [...(responses.get(id) ?? [])],
  }))
}

async function rowsOf<Row>(path: string, schema: z.ZodType<Row>): Promise<Row[]> {
  const rows: Row[] = []
  for await (const { text, number } of readLines(path)) {
    try {
      if (text.trim()) rows.push(parseWith(schema, JSON.parse(text)))
    } catch (error) {
      throw new Error(`${path}, line ${number}: ${(error as Error).message}`)
    }
  }
  return rows
}

function distinct(tasks: Task[]): Task[] {
  return [...new Map(tasks.map((task) => [JSON.stringify(task), task])).values()]
}

/** The same order every time, by steps of the golden ratio. */
function mixed<Item>(items: Item[]): Item[] {
  return items
    .map((item, at) => ({ item, key: ((at + 1) * 0.618033988749895) % 1 }))
    .sort((a, b) => a.key - b.key)
    .map(({ item }) => item)
}
