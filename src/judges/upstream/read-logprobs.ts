import { z } from 'zod'
import type { Field } from '../generative/model.js'
import { choiceIndex, type WrittenVerdict } from './read-verdict.js'

// Servers write minus infinity as null.
const candidate = z.object({ token: z.string(), logprob: z.number().nullable() })
const position = candidate.extend({ top_logprobs: z.array(candidate).min(1) })
/** Only the few positions that hold a choice are checked in full. */
const tokenList = z.object({ content: z.array(z.looseObject({ token: z.string() })).min(1) })

type Position = z.output<typeof position>

/** Spaces as some servers spell them, straight from a tokenizer's vocabulary. */
const SPELT_SPACE = /[Ġ▁Ċ]/g

/**
 * Each field's probabilities, from the token at which its choice was written. Undefined unless
 * every field has them, so that one verdict is never part graded and part all-or-nothing.
 */
export function readLogprobs(
  logprobs: unknown,
  fields: readonly Field[],
  { chosen, isBare }: WrittenVerdict,
): number[][] | undefined {
  const tokens = tokenList.safeParse(logprobs).data?.content
  if (!tokens) return undefined
  const pieces = tokens.map(({ token }) => token.replace(SPELT_SPACE, ' '))
  const text = pieces.join('')
  const chances = fields.map((field, at) => {
    const index = chosen[at] as number
    const lead = isBare ? String.raw`(?<![\w<|])` : String.raw`"${field.key}"\s*:\s*"?`
    const choice = new RegExp(`${lead}(${field.choices[index]})\\b`, 'gid')
    // The last, because the tokens include any reasoning, and that may quote other verdicts.
    const offset = [...text.matchAll(choice)].at(-1)?.indices?.[1]?.[0]
    if (offset === undefined) return undefined
    const found = position.safeParse(tokens[pieceAt(pieces, offset)]).data
    return found && distribution(found, field, index)
  })
  return chances.every((each) => each !== undefined) ? chances : undefined
}

function pieceAt(pieces: readonly string[], offset: number): number {
  let end = 0
  return pieces.findIndex((piece) => {
    end += piece.length
    return end > offset
  })
}

/** "Yes" and " yes" add up, and tokens that are no choice are left out. */
function distribution(at: Position, field: Field, chosen: number): number[] | undefined {
  const mass = field.choices.map(() => 0)
  const isListed = at.top_logprobs.some(({ token }) => token === at.token)
  for (const { token, logprob } of isListed ? at.top_logprobs : [at, ...at.top_logprobs]) {
    const word = /^[\s":*]*([a-z\d]+)[\s",.}*]*$/i.exec(token.replace(SPELT_SPACE, ' '))?.[1]
    const index = token === at.token ? chosen : choiceIndex(field, word)
    if (index >= 0) mass[index] = (mass[index] ?? 0) + Math.exp(logprob ?? -Infinity)
  }
  const total = mass.reduce((sum, each) => sum + each, 0)
  return total > 0 && Number.isFinite(total) ? mass.map((each) => each / total) : undefined
}
