import fc from 'fast-check'
import { expect, test } from 'vitest'
import { initials, uniqueInitials } from './initials.ts'

test.each([
  ['Otter', 'OT'],
  ['Ada King Lovelace', 'AL'],
  ['Otter 2', 'O2'],
  ['(removed)', 'RE'],
  ['x', 'X'],
  ['e\u0301lan', 'E\u0301L'],
  ['👩‍🚀 Sam', '👩‍🚀'],
  ['Sam 🦊', 'S'],
])('%s is shortened to %s, with no character cut in half', (name, expected) => {
  expect(initials(name)).toBe(expected)
})

const initialsFor = (names) => [...uniqueInitials(names.map((name, id) => ({ id, name }))).values()]

test('names that begin alike get other letters of their own, and then digits', () => {
  expect(initialsFor(['Raven', 'Rabbit', 'Al', 'al', 'AL'])).toEqual(['RA', 'RB', 'AL', 'A2', 'A3'])
})

test('no two in a room share initials, and a newcomer changes nobody else’s', () => {
  const name = fc.constantFrom('Sam', 'sam', 'S 2', 'Salmon', '1', '12', '🦊', '🦊 Sam', '!')
  fc.assert(
    fc.property(fc.array(name, { minLength: 1, maxLength: 100, size: 'max' }), (names) => {
      const given = initialsFor(names)
      expect(new Set(given).size).toBe(names.length)
      expect(given.filter((letters) => [...letters].length > 2)).toEqual([])
      expect(initialsFor(names.slice(0, -1))).toEqual(given.slice(0, -1))
    }),
    { numRuns: 20 },
  )
})
