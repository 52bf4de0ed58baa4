import { join } from 'node:path'
import { z } from 'zod'
import { readLines } from '../../src/core/text-file.js'
import { CALCQA } from './calcqa.js'
import { MCP_ACUTE_CARE } from './mcp-acute-care.js'
import { MCP_CARDIOVASCULAR } from './mcp-cardiovascular.js'
import { MCP_FORMULAS } from './mcp-formulas.js'
import { MCP_WARDS } from './mcp-wards.js'
import type { Call, Params, Translators } from './translation.js'

export interface Vector {
  id: string
  source: string
  /** The source's name for the calculator. */
  calculator: string
  /** A string says why the library has no such calculation. */
  call: Call | string
  /** A number, or a date as `2024-10-07`. */
  expected: number | string
}

type Row = Omit<Vector, 'source' | 'call'> & { params: Params }

const mcpRow = z
  .object({
    case_id: z.string(),
    tool_id: z.string(),
    params: z.record(z.string(), z.unknown()),
    expected_value: z.number(),
  })
  .transform(
    (row): Row => ({
      id: row.case_id,
      calculator: row.tool_id,
      params: row.params,
      expected: row.expected_value,
    }),
  )

/** Units are passed on, so that our reading of them is tested too. */
const calcqaParam = z
  .object({ Value: z.unknown(), Unit: z.string().nullish() })
  .transform(({ Value: value, Unit: unit }) =>
    typeof value === 'number' && unit ? { value, unit: unit === '岁' ? 'years' : unit } : value,
  )

const calcqaRow = z
  .object({
    index: z.int(),
    calculator_name: z.string(),
    calculator_parameters: z
      .string()
      .transform((text): unknown => JSON.parse(text))
      .pipe(z.record(z.string(), calcqaParam)),
    calculator_score: z.union([
      z.number(),
      z.string().transform((date) => new Date(`${date} UTC`).toISOString().slice(0, 10)),
    ]),
  })
  .transform(
    (row): Row => ({
      id: `calcqa_${row.index}`,
      calculator: row.calculator_name,
      params: row.calculator_parameters,
      expected: row.calculator_score,
    }),
  )

const SOURCES: { source: string; schema: z.ZodType<Row>; translators: Translators }[] = [
  {
    source: 'medical-calc-mcp',
    schema: mcpRow,
    translators: { ...MCP_ACUTE_CARE, ...MCP_CARDIOVASCULAR, ...MCP_FORMULAS, ...MCP_WARDS },
  },
  { source: 'calcqa', schema: calcqaRow, translators: CALCQA },
]

export async function readVectors(folder: string): Promise<Vector[]> {
  const vectors: Vector[] = []
  for (const { source, schema, translators } of SOURCES) {
    const path = join(folder, `${source}.jsonl.gz`)
    for await (const { number, text } of readLines(path)) {
      try {
        const { params, ...row } = schema.parse(JSON.parse(text))
        const translate = translators[row.calculator]
        if (!translate) throw new Error(`no translation for ${row.calculator}`)
        vectors.push({ ...row, source, call: translate(params) })
      } catch (error) {
        const cause =
          error instanceof z.ZodError ? z.prettifyError(error) : (error as Error).message
        throw new Error(`${path}, line ${number}: ${cause}`)
      }
    }
  }
  return vectors
}
