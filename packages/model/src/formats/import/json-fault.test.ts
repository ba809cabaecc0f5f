import fc from 'fast-check'
import { expect, test } from 'vitest'
import { findJsonFault } from './json-fault.ts'

test.each([
  ['{"a": 1\n "b": 2}', 2, 'It has "b" where it needs a comma or }.'],
  ['{"a": [1,\r\n2,\r\n]}', 3, 'Take out the comma before ].'],
  ["{\n'a': 1}", 2, `It has "'a'" where it needs a name in double quotes.`],
  ['{“a”: 1}', 1, 'It has "“a”" where it needs a name in double quotes.'],
  ['{"a" 1}', 1, 'It has "1" where it needs a colon.'],
  ['{"a": True}', 1, 'It has "True" where it needs a value.'],
  ['{"a": [1}', 1, 'It has "}" where it needs a comma or ].'],
  ['{"a": "b,\n"c": 1}', 1, 'A closing quote is missing.'],
  ['{"a": "C:\\mazes"}', 1, 'A backslash in quotes must be doubled.'],
  ['{"a": "\t"}', 1, 'A tab or a hidden character is between the quotes.'],
  ['{}\n{}', 2, 'It has "{" where it needs the end of the file.'],
  ['{"a":\n[1\n\n', 2, 'It stops before a closing ].'],
])('the fault of %j is on line %i', (text, line, cause) => {
  expect(findJsonFault(text)).toEqual({ line, cause })
})

test('sound JSON is passed over, so that the line is that of the fault', () => {
  fc.assert(
    fc.property(fc.jsonValue({ stringUnit: 'binary' }), (value) => {
      const sound = JSON.stringify(value, null, 1)
      expect(findJsonFault(`[${sound},\noops]`)).toEqual({
        line: sound.split('\n').length + 1,
        cause: 'It has "oops" where it needs a value.',
      })
    }),
  )
})

test('brackets or backslashes by the million do not overflow the stack', () => {
  expect(findJsonFault('['.repeat(1e6)).cause).toBe('It stops before a closing ].')
  expect(findJsonFault(`["${'\\n'.repeat(4e6)}`).cause).toBe('A closing quote is missing.')
})
