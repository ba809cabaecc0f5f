import { expect, test } from 'vitest'
import { findLink, formatLink } from './links.ts'

test.each([
  ['maze.example/r/Ab-1#Key_2', 'https://maze.example/r/Ab-1#Key_2'],
  [' 192.168.0.7:3000/games/r/ab#key\n', 'https://192.168.0.7:3000/games/r/ab#key'],
  ['//localhost:3000/r/ab#key', 'https://localhost:3000/r/ab#key'],
  ['Http://maze.example/r/ab#key', 'http://maze.example/r/ab#key'],
  ['Join us at http://maze.example/r/ab#key-. Be quick!', 'http://maze.example/r/ab#key-'],
  ['<maze.example/r/ab#key>', 'https://maze.example/r/ab#key'],
])('the link is found in %j', (pasted, link) => {
  expect(formatLink(findLink(pasted, 'https:'))).toBe(link)
})

test.each(['', 'KP4 7WM', 'maze.example', '/r/ab#key', 'javascript:void/r/ab#key'])('%j holds no link', (pasted) => {
  expect(findLink(pasted, 'https:')).toBeNull()
})
