import { statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import type { EvalKind } from '../task.js'
import { readChoice } from './choice-rows.js'
import { planChoices } from './mcq.js'

const PUBLISHED = { 'Gemini-3': 0.78, 'Claude Opus 4.5': 0.72, 'GPT-5': 0.68, MedGemma: 0.37 }
const QUOTED = Object.entries(PUBLISHED).map(([name, value]) => {
  return { name, value, source: 'arXiv 2603.19517, n 955' }
})

export const rexInTheWildKind: EvalKind = {
  summary: "ReXInTheWild's CSV and photographs, by topic",
  takes: ['answers', 'models', 'sorter', 'showReference'],
  async plan(source) {
    const { path: given, images } = source.options
    const isFolder = statSync(given, { throwIfNoEntry: false })?.isDirectory()
    const path = isFolder ? join(given, 'rexinthewild.csv') : given
    // Releases differ on whether `file_name` starts with "images/".
    const further = [join(dirname(path), 'images'), ...(images ? [join(images, '..')] : [])]
    const plan = await planChoices(source, path, (row, context) => {
      const item = readChoice(
        row,
        { ...context, folders: [...context.folders, ...further] },
        source,
      )
      if (row.value('image') === undefined) row.missing('image')
      const topic = String(row.column('tag') ?? '').trim() || '(none)'
      return { ...item, slices: { topic, ...item.slices } }
    })
    return { ...plan, wilson: true, quoted: QUOTED }
  },
}
