const DAY_MS = 86_400_000
const FIRST_DAY = Date.UTC(1000, 0, 1) / DAY_MS
const LAST_DAY = Date.UTC(9999, 11, 31) / DAY_MS

/** Days since 1970 of a YYYY-MM-DD date, or undefined if the calendar has no such day. */
export function dayNumber(date: string): number | undefined {
  if (!/^\d{4}-\d\d-\d\d$/.test(date)) return undefined
  const day = Date.parse(date) / DAY_MS
  return isCalendarDay(day) && isoDate(day) === date ? day : undefined
}

/** Whether the day falls in a year of four digits. */
export function isCalendarDay(day: number): boolean {
  return day >= FIRST_DAY && day <= LAST_DAY
}

export function isoDate(day: number): string {
  return new Date(day * DAY_MS).toISOString().split('T')[0] as string
}

export function weeksAndDays(days: number): string {
  const count = (number: number, unit: string) => `${number} ${unit}${number === 1 ? '' : 's'}`
  return `${count(Math.floor(days / 7), 'week')} ${count(days % 7, 'day')}`
}
