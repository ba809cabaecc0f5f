import { expect, test } from 'vitest'
import { dayOf, type Entry, findVersions, groupByDay, NO_SEARCH, nameDay } from './search.ts'

const at = (day: number, hour: number, minute = 0): number => new Date(2026, 2, day, hour, minute).getTime()

const ENTRIES = [
  { id: 'a', kind: 'named', label: "Zoë's Château", person: 'Ada', savedAt: at(10, 0, 1) },
  { id: 'b', kind: 'drawn', label: 'Before Sam drew', person: 'Sam', savedAt: at(9, 23, 59), width: 9 },
  { id: 'c', kind: 'unsent', label: 'What Samira was working on', person: 'Samira', savedAt: at(9, 9) },
  { id: 'd', kind: 'generated', label: 'Before Ada randomized the maze', person: 'Ada', savedAt: at(2, 9) },
  { id: 'e', kind: 'named', label: 'Week 1 (draft)', person: '', savedAt: at(2, 8) },
].map((entry) => ({ width: 31, height: 21, ...entry }) as Entry)

const idsOf = (entries: Entry[]): string => entries.map(({ id }) => id).join('')

test.each([
  [{}, 'abcde'],
  [{ words: '  ' }, 'abcde'],
  [{ words: 'CHATEAU zoe’s' }, 'a'],
  [{ words: '(dra' }, 'e'],
  [{ words: 'ada' }, 'ad'],
  [{ words: '9×21' }, 'b'],
  [{ words: 'before castle' }, ''],
  [{ words: 'sam' }, 'bc'],
  [{ person: 'Sam' }, 'b'],
  [{ kind: 'named' }, 'ae'],
  [{ kind: 'automatic' }, 'bd'],
  [{ kind: 'unsent' }, 'c'],
  [{ day: dayOf({ savedAt: at(9, 12) }) }, 'bc'],
  [{ person: 'Ada', kind: 'named' }, 'a'],
] as const)('the search %j finds %j', (search, ids) => {
  expect(idsOf(findVersions(ENTRIES, { ...NO_SEARCH, ...search }))).toBe(ids)
})

test("days change at this device's midnight, and are named as people say them", () => {
  const days = groupByDay(ENTRIES)
  expect(days.map(([day, entries]) => [nameDay(day, new Date(at(10, 15)), 'en-US'), idsOf(entries)])).toEqual([
    ['Today', 'a'],
    ['Yesterday', 'bc'],
    ['Mon, Mar 2', 'de'],
  ])
  expect(nameDay(days[0][0], new Date(2027, 0, 5), 'en-US')).toBe('Tue, Mar 10, 2026')
})
