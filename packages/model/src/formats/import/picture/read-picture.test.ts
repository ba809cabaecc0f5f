import { readFileSync } from 'node:fs'
import { decode } from 'fast-png'
import { describe, expect, test } from 'vitest'
import { distancesFrom } from '../../../analysis/distances.ts'
import { carve } from '../../../generators/generators.ts'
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
