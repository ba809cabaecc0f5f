import { expect, test } from 'vitest'
import { excerptOf } from './excerpt.ts'

test('an excerpt begins a little above the refused line, and says when the file goes on', () => {
  const { lines, isCut } = excerptOf(Array.from({ length: 500 }, (_, index) => `row ${index + 1}`).join('\r\n'), 200)
  expect([lines[0], lines.length, isCut]).toEqual([{ number: 197, text: 'row 197' }, 60, true])
})

test('a symbol that cannot be seen shows as a box', () => {
  expect(excerptOf('#\u200b#\u202e\n')).toEqual({ lines: [{ number: 1, text: '#▯#▯' }], isCut: false })
})
