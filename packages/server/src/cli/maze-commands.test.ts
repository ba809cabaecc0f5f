import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { importMaze } from '@mazemates/model/formats/import/import-maze'
import { readMazeLink } from '@mazemates/model/formats/link/maze-link'
import { isShaped } from '@mazemates/model/shapes/outside'
import { encode } from 'fast-png'
import { afterAll, expect, test } from 'vitest'
import { addGenerateCommand } from './generate.ts'
import { addLinkCommand } from './link.ts'
import { addSolveCommand } from './solve.ts'
import { runnerOf } from './testing/run-command.ts'

const folder = mkdtempSync(join(tmpdir(), 'mazemates-cli-'))
afterAll(() => rmSync(folder, { recursive: true }))

const run = runnerOf(addGenerateCommand, addSolveCommand, addLinkCommand)

function solve(content, ...flags) {
  writeFileSync(join(folder, 'maze'), content)
  return run('solve', join(folder, 'maze'), ...flags)
}

test('generate prints one line a row, and names the seed that gives the maze again', async () => {
  const first = await run('generate', '--size', '9x5')
  expect(first.out).toMatch(/^([#.SG]{9}\n){5}$/)
  const [, seed] = /--seed (\d+)/.exec(first.err)
  expect(await run('generate', '--size', '9x5', '--seed', seed)).toEqual({ out: first.out, err: '', exitCode: 0 })
})

test.each(['txt', 'json', 'csv', 'PNG', 'svg'])('solve reads the .%s file that generate wrote', async (extension) => {
  const recipe = ['generate', '--size', '12x9', '--generator', 'loops', '--seed', '7']
  const file = join(folder, `out.${extension}`)
  await run(...recipe, '--out', file)
  const expected = await solve((await run(...recipe)).out, '--json')
  expect(JSON.parse(expected.out).steps).toBeGreaterThan(0)
  expect(await run('solve', file, '--json')).toEqual(expected)
})

test('solve reads what link prints, from a file and as the argument, as it reads the maze itself', async () => {
  const file = join(folder, 'linked.json')
  await run('generate', '--size', '31x31', '--terrain', '--title', 'Friday', '--out', file)
  const { out, err } = await run('link', file, '--public-url', 'https://school.example/mazes')
  expect([out, err]).toEqual([expect.stringMatching(/^https:\/\/school\.example\/mazes\/maze#\w+\n$/), ''])
  const expected = await run('solve', file, '--json')
  expect(await solve(out, '--json')).toEqual(expected)
  expect(await run('solve', out.trim(), '--json')).toEqual(expected)
  expect(await run('solve', out.slice(0, 99))).toMatchObject({ exitCode: 2, err: expect.stringMatching(/cut short/) })

  const watching = await run('link', file, '--search', 'astar', '--visits', '12', '--title', 'Monday')
  expect(readMazeLink(watching.out)).toMatchObject({ title: 'Monday', watch: { search: 'astar', visits: 12 } })
  expect(watching.err).toContain('--public-url')
})

test.each([
  ['127.0.0.1', 'localhost', true],
  ['0.0.0.0', 'localhost', true],
  ['192.168.1.7', '192.168.1.7', false],
])('a link for a server on %s leads to %s, and warns that nobody else can open it: %s', async (host, name, warns) => {
  const file = join(folder, 'hosted.txt')
  await run('generate', '--size', '9x9', '--out', file)
  const { out, err } = await run('link', file, '--host', host)
  expect([new URL(out).hostname, err.includes('this computer only')]).toEqual([name, warns])
})

test('link refuses a maze that is too big, and visits with no search', async () => {
  const file = join(folder, 'big.txt')
  await run('generate', '--size', '300x300', '--out', file)
  expect(await run('link', file)).toMatchObject({ out: '', exitCode: 2, err: expect.stringMatching(/as a file/) })
  expect(await run('link', file, '--visits', '3')).toMatchObject({
    exitCode: 2,
    err: expect.stringMatching(/--search/),
  })
})

test('generate writes a print layout with its title and solution', async () => {
  const file = join(folder, 'sheet.html')
  await run('generate', '--size', '9x9', '--out', file, '--title', 'Friday', '--solution')
  expect(readFileSync(file, 'utf8')).toMatch(/Friday.*polyline/s)
})

test.each([
  [['--size', '9'], 'such as 31x21'],
  [['--size', '2049x3'], '1 to 2,048 cells a side'],
  [['--size', '2x2', '--generator', 'braided'], 'at least 3x3'],
  [['--size', '5x5', '--seed', '1.5'], 'whole number'],
  [['--size', '5x5', '--out', join(folder, 'maze.gif')], "Can't write .gif files"],
  [['--size', '5x5', '--out', join(folder, 'missing', 'maze.txt')], 'that file or folder does not exist'],
])('generate refuses %j', async (flags, message) => {
  const { out, err, exitCode } = await run('generate', ...flags)
  expect(err).toContain(message)
  expect(out).toBe('')
  expect(exitCode).toBeGreaterThan(0)
})

test('solve searches breadth-first unless told otherwise', async () => {
  const maze = '..S..\n.###.\n.....\n####G\n'
  const result = JSON.parse((await solve(maze, '--json')).out)
  expect(result).toEqual({
    width: 5,
    height: 4,
    open: 13,
    steps: 5,
    cost: 5,
    visited: 9,
    search: 'bfs',
    outcome: 'found',
    start: { x: 2, y: 0 },
    goal: { x: 4, y: 3 },
    title: null,
    notes: [],
  })
  expect((await solve(maze, '--search', 'dfs')).out).toContain('found a trail of 9 steps after visiting 9 cells.')
})

test.each(['txt', 'json', 'csv', 'png'])(
  'the terrain that generate scatters survives a .%s file',
  async (extension) => {
    const recipe = ['generate', '--size', '12x9', '--seed', '7', '--terrain']
    const file = join(folder, `terrain.${extension}`)
    await run(...recipe, '--out', file)
    const expected = JSON.parse((await solve((await run(...recipe)).out, '--json')).out)
    expect(expected.cost).toBeGreaterThan(expected.steps)
    expect(JSON.parse((await run('solve', file, '--json')).out)).toEqual(expected)
  },
)

test.each([
  ['bfs', 3, 19],
  ['dijkstra', 7, 7],
  ['astar --heuristic straight-line', 7, 7],
  ['astar --weight 10', 3, 19],
  ['astar --weight 10 --heuristic none', 7, 7],
])('on terrain, --search %s takes %i steps that cost %i', async (flags, steps, cost) => {
  const { out } = await solve('S99G\n.##.\n....', '--json', '--search', ...flags.split(' '))
  expect(JSON.parse(out)).toMatchObject({ steps, cost })
})

test.each([
  ['--weight 2', 'Only A* takes a heuristic and a weight', 2],
  ['--search astar --weight 11', 'from 0 to 10', 1],
  ['--search astar --weight 1,5', 'such as 1.5', 1],
])('solve refuses %s', async (flags, message, exitCode) => {
  expect(await solve('S.G', ...flags.split(' '))).toEqual({ out: '', err: expect.stringContaining(message), exitCode })
})

test('no trail is an answer, not an error', async () => {
  const { out, exitCode } = await solve('S#G', '--json')
  expect([JSON.parse(out).steps, exitCode]).toEqual([null, 0])
})

test.each([
  ['S,0\n1,F', '--wall 0 or --wall 1', ['--wall', '1']],
  ['2,1\n1,3', 'add --costs', ['--costs', '--start', '0,0', '--goal', '1,1']],
  ['..\n#.', '--start X,Y and --goal X,Y', ['--start', '0,0', '--goal', '1,1']],
])('solve names the flags that settle %j', async (content, advice, flags) => {
  expect(await solve(content)).toEqual({ out: '', err: expect.stringContaining(advice), exitCode: 2 })
  expect(JSON.parse((await solve(content, '--json', ...flags)).out).steps).toBe(2)
})

test('a bad or missing file gives its cause and exit code 2', async () => {
  expect(await solve('S..\n.?.\n..G')).toMatchObject({ err: expect.stringContaining('Line 2: "?"'), exitCode: 2 })
  const missing = await run('solve', join(folder, 'missing'))
  expect(missing).toMatchObject({ err: expect.stringContaining('does not exist'), exitCode: 2 })
})

test('generate carves inside a shape, a word or a picture, at a size of its own if none is given', async () => {
  const picture = join(folder, 'two dots.png')
  const data = new Uint8Array(15).map((_, pixel) => (pixel === 6 || pixel === 8 ? 0 : 255))
  writeFileSync(picture, encode({ width: 5, height: 3, channels: 1, data }))
  for (const flags of [
    ['--shape', 'Heart', '--size', '41x31'],
    ['--shape', picture],
    ['--word', 'Zoë 7', '--terrain'],
  ]) {
    const { out } = await run('generate', ...flags, '--seed', '3')
    expect(isShaped(importMaze(Buffer.from(out)).puzzle.maze)).toBe(true)
    expect(await solve(out)).toMatchObject({ exitCode: 0 })
  }
})

test.each([
  [['--shape', 'dragon'], 'There is no shape "dragon". Give a picture file, or one of circle, heart, star'],
  [['--shape', join(folder, 'missing.png')], 'that file or folder does not exist'],
  [['--shape', import.meta.filename], 'not a PNG, JPEG, GIF, BMP, WebP or SVG picture'],
  [['--shape', 'star', '--word', 'Al'], 'not both'],
  [
    ['--shape', 'star', '--generator', 'division'],
    'Division splits only rectangles, so it cannot carve inside a shape.',
  ],
  [['--word', 'MAZE', '--size', '31x31'], '31x31 is too small for the word "MAZE". Choose 77x21 or more.'],
  [['--word', '明'], '"明" (U+660E) cannot be drawn'],
  [['--word', ''], 'Type a word'],
])('generate %j is refused with the reason', async (flags, reason) => {
  expect(await run('generate', ...flags)).toEqual({ out: '', err: expect.stringContaining(reason), exitCode: 2 })
})
