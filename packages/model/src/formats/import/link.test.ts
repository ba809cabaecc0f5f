import { expect, test } from 'vitest'
import { exportMaze } from '../export/export-maze.ts'
import { writeMazeLink } from '../link/maze-link.ts'
import { parseText, toText } from '../text.ts'
import { importMaze } from './import-maze.ts'

const ROWS = 'S.4\n##.\nG.8'
const { link } = writeMazeLink('https://mazes.example/', { puzzle: parseText(ROWS), title: 'Bog' })

const importText = (text: string) => importMaze(new TextEncoder().encode(text))

test.each([
  ['a line of its own', `\ufeff${link}\r\n`],
  ['a mail', `Hello,\n\n> ${link.replace(/.{40}/, '$&\n> ')}\n\nBye`],
  ['a Windows shortcut', `[InternetShortcut]\r\nURL=${link}\r\n`],
  ['a Mac shortcut', `<?xml version="1.0"?><plist><dict><key>URL</key><string>${link}</string></dict></plist>`],
  ['the code that embeds it', `<iframe src="${link}" title="Bog"></iframe>`],
])('a link is imported from %s', (_, text) => {
  const { puzzle, title } = importText(text)
  expect([toText(puzzle), title]).toEqual([ROWS, 'Bog'])
})

test('a link that is cut anywhere is refused, and past its # is called cut short', () => {
  for (let length = 1; length < link.length; length++) {
    const result = importText(link.slice(0, length))
    expect(result.ok).toBe(false)
    if (length > link.indexOf('#')) expect(result.message).toMatch(/cut short/)
  }
})

test.each(['txt', 'csv', 'json'])('a %s file whose title is a link gives its own maze', (format) => {
  expect(toText(importMaze(exportMaze(parseText('S#\n.G'), format, { title: link })).puzzle)).toBe('S#\n.G')
})

test('a file that credits a page whose address looks like a link gives its own maze', () => {
  expect(toText(importText('From https://course.example/maze#week2\nS#.\n.#.\n..G').puzzle)).toBe('S#.\n.#.\n..G')
})
