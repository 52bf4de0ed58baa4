const DAY_MS = 86_400_000

/** Days since 1970 of a YYYY-MM-DD date, or undefined if the calendar has no such day. */
export function dayNumber(date: string): number | undefined {
  if (!/^\d{4}-\d\d-\d\d$/.test(date)) return undefined
  const day = Date.parse(date) / DAY_MS
  return Number.isFinite(day) && isoDate(day) === date ? day : undefined
}

export function isoDate(day: number): string {
  return new Date(day * DAY_MS).toISOString().split('T')[0] as string
}

export function weeksAndDays(days: number): string {
  const count = (number: number, unit: string) => `${number} ${unit}${number === 1 ? '' : 's'}`
  return `${count(Math.floor(days / 7), 'week')} ${count(days % 7, 'day')}`
}
