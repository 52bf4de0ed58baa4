import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { fieldError } from '../../core/parse.js'
import type { Item } from '../item.js'
import type { Source } from '../source.js'
import type { EvalKind } from '../task.js'
import { OfficialPairsTask } from '../tasks/official-pairs.js'
import { CASE_FIELDS, readCase, responseText } from './case-columns.js'
import { labelledPair, PAIR_FIELDS, readPreferences } from './preferences.js'

interface Label {
  /** As the file has it, because the benchmark's scorer tells 7 from "7". */
  questionId: string | number
  place: string
  ofA: Record<string, number>
}

const PUBLISHED_ORGANS = 13
const FIELDS = { ...CASE_FIELDS, ...PAIR_FIELDS }
/** The cases may carry an `id` of their own, and the labels join on `question_id`. */
const LABEL_FIELDS = { question_id: [], preference: PAIR_FIELDS.preference }

export const medRewardBenchKind: EvalKind = {
  summary: "Med-RewardBench's folder: pairs on images, by aspect and organ",
  takes: ['target', 'predictions'],
  plan(source) {
    const { path, where } = source.options
    if (where.length > 0) {
      const cause = 'does not apply to med-rewardbench, which counts a missing case as wrong'
      throw fieldError('invalid_request', '--where', cause)
    }
    const root = [join(path, 'pair_gt_all'), path].find((each) => existsSync(join(each, 'parquet')))
    if (!root) throw fieldError('invalid_request', path, 'holds no pair_gt_all/parquet folder')
    const organs = new Set([
      ...namesIn(root, '.jsonl'),
      ...namesIn(join(root, 'parquet'), '.parquet'),
    ])
    if (organs.size === 0) throw fieldError('invalid_request', root, 'holds no organ')
    if (organs.size !== PUBLISHED_ORGANS) {
      source.notes.push(
        `The folder holds ${organs.size} organs, and the benchmark ${PUBLISHED_ORGANS}.`,
      )
    }
    async function* items(folder: string) {
      for (const organ of [...organs].sort()) yield* readOrgan(organ, folder, source)
    }
    return { items: items(root), task: new OfficialPairsTask(source.options) }
  },
}

/** Hidden files are what macOS leaves beside the real ones. */
function namesIn(folder: string, ending: string): string[] {
  const files = readdirSync(folder).filter((name) => name.endsWith(ending) && !name.startsWith('.'))
  return files.map((name) => name.slice(0, -ending.length))
}

async function* readOrgan(organ: string, root: string, source: Source): AsyncGenerator<Item> {
  const labels = await readLabels(join(root, `${organ}.jsonl`), source)
  yield* source.rows(join(root, 'parquet', `${organ}.parquet`), {
    fields: { ...FIELDS, question_id: [] },
    read(row, context): Item {
      const id = row.requiredText('question_id')
      const label = labels.get(id)
      if (!label) throw row.fault('question_id', `has no label in ${organ}.jsonl, or comes twice`)
      const item = readCase(row, context, source, { reference: undefined })
      const [a, b] = [responseText(row, 'response_a'), responseText(row, 'response_b')]
      labels.delete(id)
      return {
        ...item,
        id,
        responses: labelledPair(a, b, label.ofA),
        slices: { organ, ...item.slices },
        extra: { organ, questionId: label.questionId },
      }
    },
  })
  for (const [id, { place, ofA }] of labels) {
    source.problems.badRow(place, 'has no readable case; the official figure counts it wrong')
    const nothing = { question: '', fields: {}, images: [], responses: labelledPair('', '', ofA) }
    yield {
      id,
      place,
      resampleKey: place,
      ...nothing,
      slices: { organ },
      extra: { organ, absent: 1 },
    }
  }
}

async function readLabels(path: string, source: Source): Promise<Map<string, Label>> {
  const labels = new Map<string, Label>()
  const rows = source.rows(path, {
    fields: LABEL_FIELDS,
    mapping: {},
    read(row, { place }): Label {
      const id = row.requiredText('question_id')
      if (labels.has(id)) throw row.fault('question_id', 'comes twice')
      const given = row.value('question_id')
      return {
        questionId: typeof given === 'number' ? given : id,
        place,
        ofA: readPreferences(row),
      }
    },
  })
  for await (const label of rows) labels.set(String(label.questionId), label)
  return labels
}
