import { z } from 'zod'
import { readDate, readGestationalAge } from '../answers/calendar.js'
import { quantityReader } from '../answers/quantity.js'
import type { Quantity } from '../answers/quantity-mentions.js'
import type { UnitSystem } from '../answers/written-unit.js'
import type { Case } from '../core/case.js'
import type { Warning } from '../core/warnings.js'
import { isoDate, weeksAndDays } from '../medcalc/dates.js'
import { compare, tidy } from '../medcalc/rounding.js'
import { calculationTarget, type Target } from './calculation-reference.js'
import { unitSystem } from './calculation-units.js'
import { EXACT_ASPECTS, exactScorer } from './exact-score.js'
import type { Scorer } from './judge.js'
import type { JudgeKind } from './kind.js'

const WRONG_UNIT: Warning = {
  code: 'wrong_unit',
  message: "the answer's unit does not convert to the case's; mass to moles needs an analyte",
}

export const calculationKind: JudgeKind = {
  settings: z.strictObject({}),
  create: (_, { calculators }) => ({
    aspects: EXACT_ASPECTS,
    deterministic: true,
    fingerprint: `calculation/1 ${calculators.fingerprint}`,
    open(judgedCase) {
      const target = calculationTarget(judgedCase, calculators)
      const isNumber = target.kind === 'decimal' || target.kind === 'integer'
      return isNumber ? numberScorer(judgedCase, target) : calendarScorer(judgedCase, target)
    },
  }),
}

function calendarScorer(judgedCase: Case, target: Target): Scorer {
  const isDate = target.kind === 'date'
  return exactScorer(judgedCase, {
    uses: ['kind', 'tolerance', 'calculator'],
    read: isDate ? readDate : readGestationalAge,
    grade: (days) => ({
      reward: accepts(target, days) ? 1 : 0,
      extracted: isDate ? isoDate(days) : describeAge(days),
    }),
  })
}

function describeAge(days: number): string {
  return Number.isInteger(days) ? weeksAndDays(days) : `${tidy(days / 7)} weeks`
}

function numberScorer(judgedCase: Case, target: Target): Scorer {
  const units = unitSystem(target.unit, target.analyte)
  const isScore = target.kind === 'integer'
  const mayBeFraction =
    target.unit === undefined &&
    target.values.every((value) => Math.abs(value) < 1) &&
    !/%|percent/i.test(judgedCase.question ?? '')

  return exactScorer(judgedCase, {
    uses: ['kind', 'unit', 'analyte', 'tolerance', 'calculator'],
    read: quantityReader({ units, isScore }),
    grade(quantity) {
      const value = inWantedUnit(quantity, units)
      if (value === undefined)
        return {
          reward: 0,
          extracted: `${quantity.value} ${quantity.unit}`,
          warnings: [WRONG_UNIT],
        }
      // With no unit to say so, a reference of 0.25 may be 25% or 0.25%.
      if (mayBeFraction && quantity.unit === '%' && accepts(target, value / 100))
        return { reward: 1, extracted: tidy(value / 100) }
      return { reward: accepts(target, value) ? 1 : 0, extracted: value }
    },
  })
}

function inWantedUnit({ value, unit }: Quantity, units: UnitSystem): number | undefined {
  if (!unit) return value
  if (units.expected === '' && /^(?:points?|pts?)$/i.test(unit)) return value
  if (units.expected !== undefined) return units.convert(value, unit, units.expected)
  return /^(?:thousand|million)$/i.test(unit) ? units.convert(value, unit, '') : value
}

function accepts({ values, tolerance }: Target, answer: number): boolean {
  const within = (low: number, high: number): boolean =>
    compare(answer, low) >= 0 && compare(answer, high) <= 0
  if ('min' in tolerance) return within(tolerance.min, tolerance.max)
  return values.some((value) => {
    const margin =
      'absolute' in tolerance ? tolerance.absolute : tolerance.relative * Math.abs(value)
    return within(value - margin, value + margin)
  })
}
