import { z } from 'zod'
import { ANSWER_KINDS } from '../core/case.js'
import { isRecord } from '../core/json.js'
import { evaluate } from '../medcalc/evaluate.js'
import { detail, summarize } from '../medcalc/summary.js'
import { defineRoute } from './route.js'

const scalar = z.union([z.number(), z.boolean(), z.string()])
const interval = z.array(z.number()).length(2)

// Passed on as it came: a record schema would silently drop a key named __proto__.
const inputs = z.custom<Record<string, unknown>>(isRecord, 'must be an object of inputs').meta({
  type: 'object',
  description:
    'By name: a number in the listed unit, "106 µmol/L", {value, unit}, true or false, an option, or a YYYY-MM-DD date',
})

const summary = z.object({
  id: z.string(),
  name: z.string(),
  specialty: z.string(),
  type: z.enum(['formula', 'scale']),
  kind: z.enum(ANSWER_KINDS),
  unit: z.string().optional(),
  inputs: z.array(z.string()),
})

const input = z.object({
  name: z.string(),
  label: z.string(),
  type: z.enum(['number', 'boolean', 'choice', 'date']),
  required: z.boolean(),
  default: scalar.optional(),
  unit: z.string().optional(),
  other_units: z.array(z.string()).optional().describe('Usual ones; any that converts is accepted'),
  analyte: z.string().optional(),
  range: interval.optional().describe('Plausible values'),
  limits: interval.optional().describe('Possible values; others are refused'),
  integer: z.boolean().optional(),
  options: z
    .array(z.object({ key: z.string(), label: z.string(), value: z.number().optional() }))
    .optional(),
})

const definition = summary.extend({
  variant: z.string().optional(),
  citation: z.string().optional(),
  analyte: z.string().optional(),
  inputs: z.array(input),
  constraints: z.array(z.string()),
  rule: z.array(z.string()),
  examples: z.array(
    z.object({
      inputs,
      result: z.union([z.number(), z.string()]),
      source: z.string(),
      cross_checked: z.boolean(),
    }),
  ),
})

const calculation = z.object({
  id: z.string(),
  kind: z.enum(ANSWER_KINDS),
  value: z
    .union([z.number(), z.string()])
    .describe('Unrounded; text for a date or gestational age'),
  unit: z.string().optional(),
  analyte: z.string().optional(),
  text: z.string().describe('Rounded, with its unit'),
  interpretation: z.string().optional(),
  assumed: z.array(z.string()).describe('Inputs that were left out and took their default'),
  steps: z.array(
    z.object({
      label: z.string(),
      working: z.string(),
      value: scalar,
      unit: z.string().optional(),
    }),
  ),
})

export const CALCULATOR_ROUTES = [
  defineRoute({
    method: 'get',
    path: '/calculators',
    operationId: 'listCalculators',
    summary: 'List the calculators',
    query: { specialty: 'Only those of this specialty' },
    reply: z.object({ calculators: z.array(summary.meta({ id: 'CalculatorSummary' })) }),
    async handle({ services: { calculators }, query }) {
      await calculators.warm()
      return { calculators: calculators.list(query('specialty')).map(summarize) }
    },
  }),
  defineRoute({
    method: 'get',
    path: '/calculators/{id}',
    operationId: 'getCalculator',
    summary: "A calculator's inputs, rule, citation and worked examples",
    reply: definition.meta({ id: 'Calculator' }),
    handle: ({ services, params: { id = '' } }) => detail(services.calculators.get(id)),
  }),
  defineRoute({
    method: 'post',
    path: '/calculators/{id}',
    operationId: 'calculate',
    summary: 'Calculate a result, with its steps',
    request: z.strictObject({ inputs }),
    reply: calculation.meta({ id: 'Calculation' }),
    handle: ({ services, params: { id = '' }, body }) =>
      evaluate(services.calculators.get(id), body.inputs),
  }),
]
