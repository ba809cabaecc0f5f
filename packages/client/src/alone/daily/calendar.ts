const DAY_MS = 86_400_000
const MINUTE_MS = 60_000

/** The date on this computer's calendar, as the model counts days. Daylight saving makes no day longer or shorter. */
export function dayOf(moment: Date): number {
  return Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate()) / DAY_MS
}

export function msUntilTomorrow(moment: Date): number {
  return new Date(moment.getFullYear(), moment.getMonth(), moment.getDate() + 1).getTime() - moment.getTime()
}

/** Such as "7 h 05 min", rounded up. */
export function describeWait(ms: number): string {
  const minutes = Math.ceil(ms / MINUTE_MS)
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${String(minutes % 60).padStart(2, '0')} min`
}

/** Such as "2027-01-04". */
export function isoDate(day: number): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10)
}

export function formatDay(day: number, parts: Intl.DateTimeFormatOptions): string {
  return new Date(day * DAY_MS).toLocaleDateString('en-GB', { ...parts, timeZone: 'UTC' })
}
