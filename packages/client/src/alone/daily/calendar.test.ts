import { afterEach, expect, test, vi } from 'vitest'
import { dayOf, describeWait, formatDay, isoDate, msUntilTomorrow } from './calendar.ts'
import { shareLine } from './share-line.ts'

const HOUR_MS = 3_600_000

afterEach(() => vi.unstubAllEnvs())

test.each([
  ['Pacific/Kiritimati', '+14:00'],
  ['Asia/Kathmandu', '+05:45'],
  ['UTC', 'Z'],
  ['Pacific/Pago_Pago', '-11:00'],
])('in %s, a date is one day from its first moment to its last', (zone, offset) => {
  vi.stubEnv('TZ', zone)
  const [first, last] = ['00:00:00', '23:59:59'].map((time) => dayOf(new Date(`2027-01-04T${time}${offset}`)))
  expect([first, last, isoDate(first), formatDay(first, { weekday: 'long' })]).toEqual([
    20_822,
    20_822,
    '2027-01-04',
    'Monday',
  ])
})

test.each([
  ['Europe/Berlin', '2027-03-28T00:00+01:00', 23],
  ['Europe/Berlin', '2027-10-31T00:00+02:00', 25],
  // There the clocks skip the midnight that ends this day.
  ['America/Havana', '2027-03-13T00:00-05:00', 24],
])('in %s, the day from %s lasts %i hours, and the next is one more', (zone, start, hours) => {
  vi.stubEnv('TZ', zone)
  const morning = new Date(start)
  const wait = msUntilTomorrow(morning)
  const daysOn = (ms) => dayOf(new Date(morning.getTime() + ms)) - dayOf(morning)
  expect([wait / HOUR_MS, daysOn(wait - 1), daysOn(wait)]).toEqual([hours, 0, 1])
})

test('the wait is rounded up to a minute', () => {
  expect([1, HOUR_MS - 1, 7.05 * HOUR_MS].map(describeWait)).toEqual(['1 min', '1 h 00 min', '7 h 03 min'])
})

test('the line to share holds the date, medal, time, gauge and streak, and nothing of the maze', () => {
  const result = { day: 20_822, time: 64_250, medal: 'silver', directness: 62 }
  expect(shareLine(result, 3, 'https://example.org/daily')).toBe(
    'Mazemates 2027-01-04 🥈 1:04.25 🟩🟩🟩⬜⬜ 🔥3 https://example.org/daily',
  )
})
