import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { exportMaze } from '@mazemates/model/formats/export/export-maze'
import { importMaze } from '@mazemates/model/formats/import/import-maze'
import { parseText } from '@mazemates/model/formats/text'
import { encode } from 'fast-png'
import { expect, test } from 'vitest'
import { tempFolder } from '../testing/test-server.ts'
import { addGradeCommand } from './grade.ts'
import { listMarks } from './legend-advice.ts'
import { addLinkCommand } from './link.ts'
import { parseMark, spellMark } from './mark-arguments.ts'
import { addSolveCommand } from './solve.ts'
import { runnerOf } from './testing/run-command.ts'

const run = runnerOf(addSolveCommand, addLinkCommand, addGradeCommand)

const MAZE = ['#######', '#S..#.#', '#.#.#.#', '#.#..G#', '#######'].join('\n')
const [FIRST, LAST] = [
  { x: 1, y: 1 },
  { x: 5, y: 3 },
]
const COLORS = {
  '#': [40, 40, 40],
  '.': [237, 240, 252],
  S: [255, 0, 0],
  G: [0, 171, 28],
  b: [0, 0, 255],
  c: [70, 130, 220],
}

function saved(content) {
  const file = join(tempFolder(), 'maze')
  writeFileSync(file, content)
  return file
}

/** Eight pixels a cell, with a red start and a green goal. */
function pictureOf(text) {
  const rows = text.split('\n').flatMap((row) => Array(8).fill([...row].flatMap((cell) => Array(8).fill(COLORS[cell]))))
  return encode({ width: rows[0].length, height: rows.length, channels: 3, data: Uint8Array.from(rows.flat(2)) })
}

async function solve(content, flags = '') {
  const { out, ...rest } = await run('solve', saved(content), '--json', ...flags.split(' ').filter(Boolean))
  return { ...(out && JSON.parse(out)), ...rest }
}

test('a guess lists each symbol, and the flags that it prints confirm it or turn it inside out', async () => {
  const file = MAZE.replaceAll('#', 'q').replaceAll('.', '~')
  const { err } = await solve(file)
  expect(err).toMatch(/wall +q +24 cells\n +floor +~ \(tilde\) +9 cells/)
  const [, confirming] = /To confirm.*?: (.*)/.exec(err)
  expect(confirming).toBe('--wall q --floor tilde --start S --goal G')
  expect(await solve(file, confirming)).toMatchObject({ open: 11, steps: 6, err: '' })
  expect(await solve(file, /To swap wall and floor: (.*)/.exec(err)[1])).toMatchObject({ open: 26 })
})

test('a refusal lists each symbol, and gives flags that make the file readable', async () => {
  const file = MAZE.replace('S.', 'S?')
  const { err, exitCode } = await solve(file)
  expect([err, exitCode]).toEqual([expect.stringMatching(/Line 2.*unknown +\? \(question mark\) +1 cell/s), 2])
  expect(await solve(file, /as in: (.*)/.exec(err)[1])).toMatchObject({ steps: 6 })
})

test.each([
  ['--start x', { start: { x: 5, y: 1 }, goal: LAST }],
  ['--goal x', { start: FIRST, goal: { x: 5, y: 1 } }],
  ['--goal x --swap-ends', { start: { x: 5, y: 1 }, goal: FIRST }],
  ['--floor x --start 3,1 --swap-ends', { start: LAST, goal: { x: 3, y: 1 } }],
])('%s takes the place of the end that the file marks', async (flags, ends) => {
  expect(await solve(MAZE.replace('#S..#.', '#S..#x'), flags)).toMatchObject(ends)
})

test.each([
  ['gaps in the border', '#.#\n#.#\n#.#'],
  ['JSON', exportMaze(parseText(MAZE), 'json')],
  ['our own picture', exportMaze(parseText(MAZE), 'png')],
  ['several goals', 'G.S...G'],
  ['a goal with a cost', 'Digits are costs\nGoal costs 4\nS9G'],
])('--swap-ends exchanges the ends of %s', async (_, file) => {
  const { start, goal, open } = await solve(file)
  expect(await solve(file, '--swap-ends')).toMatchObject({ start: goal, goal: start, open, exitCode: 0 })
})

test('green is the start of a picture, which is said, with the flag that swaps it', async () => {
  const picture = pictureOf(MAZE)
  expect(await solve(picture)).toMatchObject({ start: LAST, err: expect.stringMatching(/green.*--swap-ends/s) })
  for (const flags of ['--swap-ends', '--start red --goal green', '--start #f00000 --goal 00ab1c']) {
    expect(await solve(picture, flags)).toMatchObject({ start: FIRST, goal: LAST, steps: 6 })
  }
})

test.each([
  [MAZE, '--wall W', /--wall names W, which is not in this maze.*# \(hash\)/s, 2],
  [MAZE, '--goal red', /--goal names red, which is not in this maze/, 2],
  [MAZE, '--wall dot --floor .', /--wall and --floor both name \. \(dot\)/, 2],
  [MAZE, '--wall bricks', /Give one symbol or its name/, 1],
  [MAZE, '--start 1,x', /Give a column and a row/, 1],
  [pictureOf(MAZE), '--start purple', /--start names purple.*#00ab1c \(green\)/s, 2],
  [pictureOf(MAZE), '--start #800080', /--start names #800080/, 2],
  [pictureOf(MAZE), '--wall W', /colours/, 2],
  [pictureOf(MAZE.replace('S..', 'Sbc')), '--wall blue', /Give --wall \w{6} or --wall \w{6}/, 2],
  [exportMaze(parseText(MAZE), 'json'), '--floor dot', /says itself what each cell is/, 2],
])('a flag that cannot be followed is an error: case %#', async (file, flags, message, exitCode) => {
  expect(await solve(file, flags)).toEqual({ err: expect.stringMatching(message), exitCode })
})

test('colours are counted in cells, or in pixels where a picture was refused before it had any', () => {
  expect(listMarks(importMaze(pictureOf(MAZE)))[0]).toMatch(/wall .* 24 cells$/)
  const refusal = importMaze(pictureOf(MAZE), { cellSize: 999, legend: { '#000000': 'wall' } })
  expect(listMarks(refusal)[0]).toMatch(/wall .* 1,?536 pixels$/)
})

test('--wall 1 still passes with a file that has no digits, and says that it changed nothing', async () => {
  expect(await solve(MAZE, '--wall 1')).toMatchObject({ steps: 6, err: expect.stringContaining('changed nothing') })
})

test('link takes the same flags', async () => {
  const { out } = await run('link', saved(MAZE), '--swap-ends')
  expect(await solve(out)).toMatchObject({ start: LAST, goal: FIRST })
})

test('grade keeps no guess quiet', async () => {
  const { err } = await run('grade', saved(MAZE.replaceAll('#', 'q').replaceAll('.', '~')), '--program', 'exit 0')
  expect(err).toContain('--wall q --floor tilde')
})

test('every symbol is spelt in a way that needs no quotes, and is read back', () => {
  const ascii = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index))
  for (const symbol of [...ascii, '\t', '\u200b', '█', '░', '🧱', '-1', '255']) {
    const spelt = spellMark(symbol, [])
    expect([spelt, parseMark(spelt)]).toEqual([expect.stringMatching(/^[\w+-]+$/), { symbol }])
  }
})
