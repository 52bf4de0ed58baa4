import { appendFileSync, mkdirSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { CaseImage } from '../core/case.js'
import { MedjudgeError } from '../core/errors.js'
import { fieldError } from '../core/parse.js'
import { localJudges } from '../eval/calls/judges.js'
import { imageForCase } from '../eval/image-files.js'
import type { Item } from '../eval/item.js'
import { findKind } from '../eval/kinds/kinds.js'
import type { EvalOptions } from '../eval/options.js'
import { Problems } from '../eval/problems.js'
import { Source } from '../eval/source.js'
import { takeItems } from '../eval/take-items.js'
import { Workspace } from '../eval/workspace.js'
import type { Services } from '../scoring/services.js'
import type { Manner, Verdicts } from './lessons.js'
import type { Listener } from './listener.js'

const FORMAT_VERSION = 1
const PROMPTS = 'prompts.jsonl'

/** Writes each pair in both orders, as the judge would ask it, with its right and a wrong reply. */
export async function writePrompts(options: EvalOptions, services: Services, listener: Listener) {
  const judges = localJudges(services.scoring)
  const [name = ''] = options.judges
  const { kind } = services.settings.judges[name] || {}
  if (options.judges.length > 1 || (kind !== 'vlm' && kind !== 'upstream')) {
    throw fieldError(
      'invalid_request',
      '--judge',
      "expected one of the config's vlm or upstream judges",
    )
  }
  const judge = await judges.find(name)
  const manner = listener.manner as Manner
  const workspace = new Workspace(options.out)
  const pictures = new PictureFiles(options.out, manner)

  async function linesOf(item: Item): Promise<string[]> {
    const [response_a = '', response_b = ''] = item.responses.map(({ text }) => text)
    const images = await Promise.all(item.images.map(imageForCase))
    listener.heard = undefined
    await judges.compare(judge, { ...item.fields, images, response_a, response_b })
    const { heard } = listener as Listener
    if (!heard) {
      const cause = 'are not compared side by side: they are equal, one earns 0, or a rubric rules'
      throw fieldError('invalid_request', 'responses', cause)
    }
    const lines: string[] = []
    for (const [order, inquiry] of heard.inquiries.entries()) {
      const isSwapped = (heard.first === response_a) === (order === 1)
      const lessons = manner.lessons(inquiry, verdictsOf(item, isSwapped))
      if (lessons.length === 0) {
        const aspects = inquiry.fields.map(({ key }) => key).join(', ')
        throw fieldError('invalid_request', 'preference', `lacks the judge's aspects: ${aspects}`)
      }
      const shown = { image_side: manner.imageSide, images: await pictures.of(inquiry.images) }
      const about = { version: FORMAT_VERSION, id: item.id, ...shown }
      lines.push(...lessons.map((lesson) => `${JSON.stringify({ ...about, ...lesson })}\n`))
    }
    return lines
  }

  try {
    const problems = new Problems(workspace.path('problems.jsonl'))
    const source = new Source(options, problems, workspace.scratch)
    const plan = await findKind(options).plan(source, services.calculators)
    const draft = join(workspace.scratch, PROMPTS)
    let [pairs, prompts] = [0, 0]
    for await (const item of await takeItems(plan.items, source, () => {})) {
      try {
        const lines = await linesOf(item)
        appendFileSync(draft, lines.join(''))
        pairs += 1
        prompts += lines.length
      } catch (error) {
        if (!(error instanceof MedjudgeError) || error.retryable) throw error
        problems.badRow(item.place, error.message)
      }
    }
    if (pairs === 0) {
      const cause = `no pair can be used; ${problems.first[0]?.message}`
      throw fieldError('invalid_request', options.path, cause)
    }
    renameSync(draft, workspace.path(PROMPTS))
    return { pairs, prompts, leftOut: problems.badRows }
  } finally {
    workspace.close()
  }
}

/** A tie's wrong reply names one response in both orders, so that it favours neither place. */
function verdictsOf({ responses }: Item, isSwapped: boolean): Verdicts {
  const [a, b] = isSwapped ? (['B', 'A'] as const) : (['A', 'B'] as const)
  const verdicts = Object.entries(responses[0]?.labels ?? {}).map(([aspect, label]) => {
    const chosen = label === 0.5 ? 'tie' : label > 0.5 ? a : b
    return [aspect.toLowerCase(), { chosen, rejected: label > 0.5 ? b : a }] as const
  })
  return new Map(verdicts)
}

/** Writes each distinct image once. */
class PictureFiles {
  private readonly written = new Set<string>()

  constructor(
    private readonly out: string,
    private readonly manner: Manner,
  ) {}

  /** Paths from the output folder. */
  async of(images: readonly CaseImage[]): Promise<string[]> {
    const pathOf = ({ hash }: CaseImage) => `images/${hash.slice(0, 32)}.${this.manner.extension}`
    for (const image of images) {
      if (this.written.has(image.hash)) continue
      mkdirSync(join(this.out, 'images'), { recursive: true })
      const picture = await this.manner.picture(image).catch((thrown) => {
        const { code, message } = MedjudgeError.from(thrown)
        throw fieldError(code, image.field, message)
      })
      writeFileSync(join(this.out, pathOf(image)), picture)
      this.written.add(image.hash)
    }
    return images.map(pathOf)
  }
}
