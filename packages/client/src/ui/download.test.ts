import { expect, test } from 'vitest'
import { fileNameFor } from './download.ts'

test.each([
  ["Friday's Maze #2", 'fridays-maze-2'],
  ['../a\\b:\u202eexe.txt', 'a-b-exe-txt'],
  ['迷路 🐭', '迷路'],
  ['❤️', 'maze'],
  ['', 'maze'],
])('the title %j gives the file name %s', (title, name) => {
  expect(fileNameFor(title)).toBe(name)
})
