import { expect, test } from 'vitest'
import { initials } from './initials.ts'

test.each([
  ['Otter', 'OT'],
  ['Ada King Lovelace', 'AL'],
  ['Otter 2', 'O2'],
  ['x', 'X'],
  ['e\u0301lan', 'E\u0301L'],
  ['👩‍🚀 Sam', '👩‍🚀'],
  ['Sam 🦊', 'S'],
])('%s is shortened to %s, with no character cut in half', (name, expected) => {
  expect(initials(name)).toBe(expected)
})
