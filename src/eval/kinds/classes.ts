import type { Item } from '../item.js'
import type { RowContext, Source } from '../source.js'
import type { Row } from '../tables/row.js'
import type { EvalKind } from '../task.js'
import { OptionsTask } from '../tasks/options.js'
import { CASE_FIELDS, readCase } from './case-columns.js'

const { id, question, image, reference } = CASE_FIELDS
const FIELDS = { id, question, image, reference: [...reference, 'label', 'class'] }
const MAX_CLASSES = 100

export const classesKind: EvalKind = {
  summary: "a row's answer against each other answer that its question has in the file",
  takes: ['showReference'],
  plan: (source) => ({ items: withClasses(source), task: new OptionsTask(source.options) }),
}

async function* withClasses(source: Source): AsyncGenerator<Item> {
  const read = (row: Row, context: RowContext) => {
    const item = readCase(row, context, source, { reference: row.requiredText('reference') })
    return item.question ? item : row.missing('question')
  }
  const items = source.spool<Item>()
  const classes = new Map<string, Map<string, string>>()
  for await (const item of source.rows(source.options.path, { fields: FIELDS, read })) {
    const answer = String(item.fields.reference)
    const known = classes.get(folded(item.question)) ?? new Map<string, string>()
    classes.set(folded(item.question), known)
    if (!known.has(folded(answer)) && known.size <= MAX_CLASSES) known.set(folded(answer), answer)
    items.push(item)
  }
  for await (const item of items) {
    const known = [...(classes.get(folded(item.question)) ?? [])]
    if (known.length < 2 || known.length > MAX_CLASSES) {
      const found = known.length < 2 ? 'no other answer' : `over ${MAX_CLASSES} different answers`
      source.problems.badRow(item.place, `its question has ${found} in the file`)
      continue
    }
    const own = folded(String(item.fields.reference))
    const responses = known.map(([key, text]) => ({ text, labels: { right: Number(key === own) } }))
    yield { ...item, responses }
  }
}

function folded(text: string): string {
  return text.toLowerCase().replace(/\s+/g, ' ').replace(/\.$/, '')
}
