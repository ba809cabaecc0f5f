import { readFileSync } from 'node:fs'
import { decode, encode } from 'fast-png'
import { describe, expect, test } from 'vitest'
import { distancesFrom } from '../../../analysis/distances.ts'
import { carve } from '../../../generators/generators.ts'
import { CLOSED, Maze } from '../../../maze.ts'
import { Puzzle } from '../../../puzzle.ts'
import { Random } from '../../../random.ts'
import { drawTiles, GREEN, RED, STYLES, subjectOf } from '../../../testing/picture-styles.ts'
import { BLACK, DrawnMaze, Sheet, WHITE } from '../../../testing/pictures.ts'
import { exportMaze } from '../../export/export-maze.ts'
import { parseText, toText } from '../../text.ts'
import { importMaze, importPixels } from '../import-maze.ts'

const SEEDS = Number(process.env.DRAWN_MAZES ?? 3)
const SUBJECT = subjectOf(new Random(4), false)
const WITH_GAPS = subjectOf(new Random(4), true)

const textOf = ({ maze, start, goal }) => toText(Puzzle.of(maze, start, goal))
const readingOf = (result) => (result.ok ? toText(result.puzzle) : result.message)

describe.each([
  ['as drawn', (sheet) => sheet],
  ['enlarged with smoothing', (sheet) => sheet.scaled(1.3)],
  ['dithered', (sheet) => sheet.dithered()],
  ['with the ringing of a JPEG', (sheet) => sheet.compressed()],
])('%s', (_, wear) => {
  test.each(Object.entries(STYLES))('a picture with %s gives the maze and its ends', (_, { draw, marksEnds }) => {
    for (let seed = 1; seed <= SEEDS; seed++) {
      const random = new Random(seed)
      const subject = subjectOf(random, !marksEnds)
      expect(readingOf(importPixels(wear(draw(subject, random)))), `seed ${seed}`).toBe(textOf(subject))
    }
  })
})

test.each([
  ['pale-grid-lines', 50, 18, false],
  ['drawn-solution', 50, 18, false],
  ['half-thick-border', 50, 18, false],
  ['tiles-with-gaps', 48, 16, true],
])('%s.png has %i open cells and takes %i steps', (name, open, steps, isUncertain) => {
  const result = importMaze(readFileSync(new URL(`../../../testing/picture-files/${name}.png`, import.meta.url)))
  const { maze } = result.puzzle
  expect([maze.width, maze.height, maze.cells.filter(Boolean).length]).toEqual([13, 9, open])
  expect(distancesFrom(maze, result.puzzle.getExplorerPosition())[maze.indexOf(result.puzzle.getGoal())]).toBe(steps)
  expect(result.isUncertain).toBe(isUncertain)
})

test("CS50's red start is taken as the goal, with a note, until the legend swaps the two", () => {
  const picture = drawTiles(SUBJECT, RED, GREEN)
  const result = importPixels(picture)
  expect(readingOf(result)).toBe(textOf({ ...SUBJECT, start: SUBJECT.goal, goal: SUBJECT.start }))
  expect(result).toMatchObject({ isUncertain: true, notes: expect.arrayContaining([expect.stringContaining('CS50')]) })
  expect(result.marks[0]).toMatchObject({ mark: '#282828', role: 'wall' })
  expect(result.marks).toContainEqual({ mark: '#00ab1c', count: 1, role: 'start' })
  expect(result.marks.reduce((sum, { count }) => sum + count, 0)).toBe(SUBJECT.maze.cells.length)
  for (const legend of [{ '#ff0000': 'start', '#00ab1c': 'goal' }, { '#EE1111': 'start' }]) {
    expect(readingOf(importPixels(picture, { legend }))).toBe(textOf(SUBJECT))
  }
})

test('a legend that confirms a guess changes nothing, and leaves no doubt', () => {
  const picture = new DrawnMaze(WITH_GAPS.maze, { even: 2, odd: 14, margin: 9, wall: WHITE, ground: BLACK })
  const guess = importPixels(picture)
  expect(guess).toMatchObject({ isUncertain: true, notes: expect.arrayContaining(['Took #ffffff as the wall.']) })
  const confirmed = importPixels(picture, {
    legend: Object.fromEntries(guess.marks.map(({ mark, role }) => [mark, role])),
  })
  expect(readingOf(confirmed)).toBe(textOf(WITH_GAPS))
  expect(confirmed.isUncertain).toBe(false)
})

test('a legend swaps wall and floor, or makes a marker plain floor', () => {
  const picture = new DrawnMaze(parseText('#..\n.#.').maze, { even: 4, odd: 4 })
  expect(readingOf(importPixels(picture, { legend: { '#ffffff': 'wall' } }))).toBe('.##\n#.#')
  picture.fill({ x: 2, y: 0 }, GREEN)
  expect(readingOf(importPixels(picture))).toBe('#.S\n.#.')
  expect(readingOf(importPixels(picture, { legend: { '#00ff00': 'floor' } }))).toBe('#..\n.#.')
  expect(importPixels(picture, { legend: { W: 'wall' } })).toMatchObject({ code: 'which-marks' })
})

test('dots of other colours are a guess at the ends', () => {
  const picture = new DrawnMaze(SUBJECT.maze, { even: 2, odd: 16 })
  picture.dot(picture.middleOf(SUBJECT.start), 5, [0, 0, 255])
  picture.dot(picture.middleOf(SUBJECT.goal), 5, [255, 0, 255])
  const result = importPixels(picture)
  expect(readingOf(result)).toBe(textOf(SUBJECT))
  expect(result.isUncertain).toBe(true)
})

test('a blot on a wall is named', () => {
  const picture = new DrawnMaze(SUBJECT.maze, { even: 2, odd: 20 })
  picture.dot(picture.middleOf({ x: 3, y: 0 }), 3, WHITE)
  expect(importPixels(picture)).toMatchObject({
    isUncertain: true,
    notes: expect.arrayContaining(['Could not tell wall from floor in 1 cell, the first at (3, 0).']),
  })
})

test('between thin walls, the cell size may be that of a square', () => {
  const picture = new DrawnMaze(WITH_GAPS.maze, { even: 2, odd: 18 })
  expect(readingOf(importPixels(picture, { cellSize: 20 }))).toBe(textOf(WITH_GAPS))
})

test.each([15, 121, 251])(
  'our own picture of terrain, %i cells wide, keeps its walls and ends without its tag',
  (width) => {
    const maze = carve({ width, height: 11, generator: 'perfect', terrain: true })
    const puzzle = Puzzle.of(maze, { x: 0, y: 0 }, { x: width - 1, y: 10 })
    const png = decode(exportMaze(puzzle, 'png'))
    const sheet = new Sheet(png.width, png.height, WHITE)
    for (const [pixel, color] of png.data.entries()) sheet.data.set(png.palette[color], 4 * pixel)
    const plain = toText(puzzle)
      .replace(/[2-9]/g, '.')
      .match(/^[#.SG]+$/gm)
      .join('\n')
    for (const picture of [sheet, sheet.compressed()]) expect(readingOf(importPixels(picture))).toBe(plain)
  },
)

/** Our export as an editor saves it again: the same pixels, with no tag. */
function untagged(puzzle) {
  return encode({ ...decode(exportMaze(puzzle, 'png')), text: undefined })
}

test.each([
  'SG',
  'S#G',
  '...../.###./.#.#./.###./.S...',
  '...G./.###./.#.#./S###./.....',
  '.9S5G',
  '.7./4G./.S8',
  'S.../.2../...9',
])('our own picture of %s keeps its walls and ends without its tag', (rows) => {
  const symbols = [...rows.replaceAll('/', '')]
  const height = rows.split('/').length
  const cells = Uint8Array.from(symbols, (symbol) => Number(symbol !== '#'))
  const maze = new Maze(symbols.length / height, height, cells)
  const [start, goal] = ['S', 'G'].map((end) => (symbols.includes(end) ? maze.positionOf(symbols.indexOf(end)) : null))
  const plain = toText(Puzzle.of(maze, start, goal))
  for (const [cell, symbol] of symbols.entries())
    if (symbol > '1' && symbol <= '9') maze.setCostFor(maze.positionOf(cell), +symbol)
  const result = importMaze(untagged(Puzzle.of(maze, start, goal)))
  expect(readingOf(result)).toBe(plain)
  expect(result.isUncertain).toBe(false)
})

test.each([2, 3, 4, 6, 8])('blocks of 12 pixels keep an outer wall of only %i', (thickness) => {
  const picture = new DrawnMaze(WITH_GAPS.maze, { even: 12, odd: 12, margin: thickness - 12 })
  for (const sheet of [picture, picture.compressed()]) {
    const result = importPixels(sheet)
    expect(readingOf(result)).toBe(textOf(WITH_GAPS))
    expect(result.isUncertain).toBe(false)
  }
})

describe.each([
  ['blocks', { even: 10, odd: 10 }],
  ['thin walls', { even: 2, odd: 18 }],
])('around %s', (_, look) => {
  const box = (inset) => (sheet) => {
    const [right, bottom] = [sheet.width - inset, sheet.height - inset]
    for (const x of [inset, right - 2]) sheet.box(x, inset, x + 2, bottom, BLACK)
    for (const y of [inset, bottom - 2]) sheet.box(inset, y, right, y + 2, BLACK)
  }
  test.each([
    ['a title bar', (sheet) => sheet.box(0, 0, sheet.width, 27, [45, 45, 48])],
    ['a side panel', (sheet) => sheet.box(sheet.width - 33, 0, sheet.width, sheet.height, [45, 45, 48])],
    ["the box of a plot's axes", box(27)],
    ['a box that is one square away', box(20)],
    [
      'a pair of axes',
      (sheet) => {
        sheet.box(14, 14, 16, sheet.height - 14, BLACK)
        sheet.box(14, sheet.height - 16, sheet.width - 14, sheet.height - 14, BLACK)
      },
    ],
  ])('%s is left out', (_, draw) => {
    const picture = new DrawnMaze(WITH_GAPS.maze, { ...look, margin: 40 })
    draw(picture)
    expect(readingOf(importPixels(picture))).toBe(textOf(WITH_GAPS))
  })
})

test('whole blocks outside the outer wall are kept, with a doubt', () => {
  const picture = new DrawnMaze(WITH_GAPS.maze, { even: 10, odd: 10, margin: 40 })
  picture.box(0, 0, picture.width, 10, BLACK)
  const { puzzle, isUncertain, notes } = importPixels(picture)
  expect([puzzle.maze.height, isUncertain]).toEqual([WITH_GAPS.maze.height + 8, true])
  expect(notes).toContainEqual(expect.stringContaining('check that the rest belongs to the maze'))
})

test('a straight way from the entrance to the exit does not cut the maze in two', () => {
  const rows = ['#.#########', '#.#...#...#', '#.#.#.#.#.#', '#.#.#...#.#', '#.#.#####.#', '#...#.....#', '#.#########']
  const puzzle = parseText(rows.join('\n'))
  for (const look of [
    { even: 2, odd: 18 },
    { even: 9, odd: 9 },
  ]) {
    expect(importPixels(new DrawnMaze(puzzle.maze, look)).puzzle.maze.cells).toEqual(puzzle.maze.cells)
  }
})

/** Thin walls, drawn with one pen between squares of this width and height. The outer ones run on past the corners. */
function drawLines({ width, height, cells }, { pen, across, down, overhang }) {
  const margin = overhang + 3
  const [right, bottom] = [margin + (width >> 1) * across + pen, margin + (height >> 1) * down + pen]
  const sheet = new Sheet(right + margin, bottom + margin, WHITE)
  for (const [cell, state] of cells.entries()) {
    const [x, y] = [cell % width, Math.floor(cell / width)]
    const [left, top] = [margin + (x >> 1) * across, margin + (y >> 1) * down]
    if (state === CLOSED) sheet.box(left, top, left + pen + (x % 2) * across, top + pen + (y % 2) * down, BLACK)
  }
  for (const x of [margin, right - pen]) {
    for (const y of [margin, bottom - pen]) {
      const [outX, outY] = [x, y].map((at) => (at === margin ? at - overhang : at + pen))
      sheet.box(outX, y, outX + overhang, y + pen, BLACK)
      sheet.box(x, outY, x + pen, outY + overhang, BLACK)
    }
  }
  return sheet
}

test.each([
  [5, 16, 25],
  [15, 48, 75],
  [4, 12, 24],
  [5, 12, 26],
  [6, 17, 17],
  [2, 10, 11],
])('lines of %i pixels round squares of %ix%i are read, however far the outer ones overhang', (pen, across, down) => {
  for (const overhang of [0, 2, pen, 9]) {
    const result = importPixels(drawLines(WITH_GAPS.maze, { pen, across, down, overhang }))
    expect(readingOf(result), `overhang ${overhang}`).toBe(textOf(WITH_GAPS))
    expect(result.isUncertain).toBe(false)
  }
})

test('a passage exactly twice as wide as a wall is two cells', () => {
  const { puzzle, isUncertain } = importPixels(new DrawnMaze(WITH_GAPS.maze, { even: 5, odd: 10 }))
  expect([puzzle.maze.width, puzzle.maze.height, isUncertain]).toEqual([34, 16, false])
})

test.each([
  ['..#../..S../...../.#..#/.G.../...../...../...../.....', 3],
  ['########/#.S##.#./#.#####./#G#####.', 2],
  ['....#.../.##...../......../......../......../......../..#...../..#..#../........', 1],
  ['...#./...../.S.../.#.../...../...#.', 1],
])('%s at %i pixels a cell is not taken for thin walls', (rows, size) => {
  const puzzle = parseText(rows.replaceAll('/', '\n'))
  const picture = new DrawnMaze(puzzle.maze, { even: size, odd: size })
  if (puzzle.getExplorerPosition()) picture.fill(puzzle.getExplorerPosition(), GREEN)
  if (puzzle.getGoal()) picture.fill(puzzle.getGoal(), RED)
  expect(readingOf(importPixels(picture))).toBe(toText(puzzle))
})

test.each([0.01, 0.03, 0.1, 0.2])('an open map with obstacles on %f of its pixels has a cell for each', (share) => {
  for (let seed = 1; seed <= 5; seed++) {
    const random = new Random(seed)
    const cells = Uint8Array.from({ length: 48 * 40 }, () => Number(!random.chance(share)))
    const result = importPixels(new DrawnMaze(new Maze(48, 40, cells), { even: 1, odd: 1 }))
    expect(result.puzzle?.maze.cells, `seed ${seed}`).toEqual(cells)
  }
})

test('a thick outer wall round hairlines adds no cells', () => {
  const picture = new DrawnMaze(SUBJECT.maze, { even: 1, odd: 13, margin: 2 })
  const { width, height } = picture
  for (const x of [0, width - 2]) picture.box(x, 0, x + 2, height, BLACK)
  for (const y of [0, height - 2]) picture.box(0, y, width, y + 2, BLACK)
  expect(readingOf(importPixels(picture))).toBe(textOf({ ...SUBJECT, start: null, goal: null }))
})

test('lines that are spaced unevenly, and so read in tiny cells, raise a doubt about the size unless it is given', () => {
  const edges = [0, 2, 20, 22, 34, 36, 62, 64, 80, 82]
  const { maze } = parseText('#.#######\n#...#...#\n###.#.#.#\n#.....#.#\n#.#####.#\n#...#...#\n#######.#')
  const picture = new Sheet(edges[maze.width], edges[maze.height], WHITE)
  for (const [cell, state] of maze.cells.entries()) {
    const { x, y } = maze.positionOf(cell)
    if (state === CLOSED) picture.box(edges[x], edges[y], edges[x + 1], edges[y + 1], BLACK)
  }
  const doubt = 'Many rows or columns are alike, so check the size of a cell.'
  expect(importPixels(picture)).toMatchObject({ isUncertain: true, notes: expect.arrayContaining([doubt]) })
  expect(importPixels(picture, { cellSize: 2 }).notes).not.toContain(doubt)
})

test('a side that the picture cuts off is named if the exit may have been in it', () => {
  const picture = new DrawnMaze(WITH_GAPS.maze, { even: 1, odd: 29 })
  const { width, height, data } = picture
  const result = importPixels({ width, height: height - 1, data: data.subarray(0, -4 * width) })
  expect([result.puzzle.maze.width, result.puzzle.maze.height]).toEqual([WITH_GAPS.maze.width, WITH_GAPS.maze.height])
  expect(result).toMatchObject({
    isUncertain: true,
    notes: expect.arrayContaining([expect.stringContaining('cuts off')]),
  })
})

test('a solution that covers most of the floor raises no question', () => {
  const picture = new DrawnMaze(parseText('#.###\n#...#\n#.#.#\n###.#').maze, { even: 9, odd: 9 })
  for (const [x, y] of [
    [1, 0],
    [1, 1],
    [2, 1],
    [3, 1],
    [3, 2],
    [3, 3],
  ])
    picture.fill({ x, y }, [255, 255, 0])
  expect(importPixels(picture).isUncertain).toBe(false)
})

describe('what is no maze on a square grid is refused', () => {
  const around = (x, y, radius, turn) => ({
    x: x + radius * Math.cos(2 * Math.PI * turn),
    y: y + radius * Math.sin(2 * Math.PI * turn),
  })
  const round = (sheet, random, thickness) => {
    for (let radius = 20; radius < 115; radius += 15) {
      for (let step = 0; step < 48; step++) {
        const [from, to] = [step, step + 1].map((at) => around(120, 120, radius, at / 48))
        if (random.chance(0.9)) sheet.line(from, to, thickness, BLACK)
        if (random.chance(0.1)) sheet.line(from, around(120, 120, radius - 15, step / 48), thickness, BLACK)
      }
    }
  }
  const hexagonal = (sheet, random, thickness) => {
    for (let cell = 0; cell < 100; cell++) {
      const [column, row] = [cell % 10, Math.floor(cell / 10)]
      const corner = (at) => around(20 + 21 * (column + (row % 2) / 2), 20 + 18 * row, 12, (at + 0.5) / 6)
      for (const side of [0, 1, 2]) if (random.chance(0.6)) sheet.line(corner(side), corner(side + 1), thickness, BLACK)
    }
  }
  const photo = (sheet, random, size) => {
    for (let blob = 0; blob < 300; blob++) {
      const color = [0, 0, 0].map(() => random.below(256))
      sheet.dot({ x: random.below(240), y: random.below(240) }, size * (2 + random.below(12)), color)
    }
  }

  test.each(Object.entries({ round, hexagonal, photo }))('%s', (_, draw) => {
    for (const thickness of [1, 2, 3]) {
      const sheet = new Sheet(240, 240, WHITE)
      draw(sheet, new Random(thickness), thickness)
      for (const picture of [sheet, sheet.scaled(1.2)]) {
        expect(readingOf(importPixels(picture)).slice(0, 200), `thickness ${thickness}`).toContain(
          'upright square grid',
        )
      }
    }
  })
})
