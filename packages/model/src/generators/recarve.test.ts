import fc from 'fast-check'
import { expect, test } from 'vitest'
import { analyze } from '../analysis/analyze.ts'
import { distancesFrom } from '../analysis/distances.ts'
import { parseText, toText } from '../formats/text.ts'
import { Puzzle } from '../puzzle.ts'
import { anyPuzzles } from '../testing/arbitraries.ts'
import { GENERATOR_NAMES } from './generators.ts'
import { randomPuzzle } from './random-puzzle.ts'
import { recarve } from './recarve.ts'

const corner = fc.integer({ min: -2, max: 10 })
const side = fc.integer({ min: 1, max: 14 })
const rectangles = fc.record({ x: corner, y: corner, width: side, height: side })

const isInside = (area, { x, y }) => x >= area.x && y >= area.y && x < area.x + area.width && y < area.y + area.height

/** Applies the changes through the rules of editing, none of which may refuse one. */
function recarved(puzzle, area, seed) {
  const { opened, closed } = recarve(puzzle, area, seed)
  const copy = puzzle.clone()
  const at = (cell) => puzzle.maze.positionOf(cell)
  expect([...opened, ...closed].every((cell) => isInside(area, at(cell)))).toBe(true)
  expect(closed.every((cell) => copy.fill(at(cell)))).toBe(true)
  expect(opened.every((cell) => copy.clear(at(cell)))).toBe(true)
  return copy
}

test('a re-carve keeps the rules of editing, and all outside it that could be reached still can', () => {
  fc.assert(
    fc.property(anyPuzzles, rectangles, fc.nat(), (puzzle, area, seed) => {
      const drawing = toText(puzzle)
      const { maze } = recarved(puzzle, area, seed)
      const before = distancesFrom(puzzle.maze, puzzle.getExplorerPosition())
      const after = distancesFrom(maze, puzzle.getExplorerPosition())
      const mustStay = (at) => puzzle.isGoalAt(at) || !isInside(area, at)
      const lost = [...before.keys()].filter((cell) => before[cell] >= 0 && after[cell] < 0)
      expect(lost.map((cell) => maze.positionOf(cell)).filter(mustStay)).toEqual([])
      expect(toText(puzzle)).toBe(drawing)
    }),
    { numRuns: 1000 },
  )
})

test.each(GENERATOR_NAMES)('a rectangle in a %s maze really changes, and leaves no pocket', (generator) => {
  for (let seed = 0; seed < 40; seed++) {
    const puzzle = randomPuzzle({ width: 20, height: 20, generator, seed })
    const after = recarved(puzzle, { x: seed % 5, y: seed % 7, width: 6 + (seed % 4), height: 6 + (seed % 3) }, seed)
    expect(toText(after)).not.toBe(toText(puzzle))
    expect(analyze(after).pockets).toBe(0)
  }
})

test('corridors that only touched the rectangle are joined through it', () => {
  const puzzle = parseText(`
    ####.####
    S.#######
    #########
    #########
    #######.G
    ###.#####
  `)
  expect(analyze(puzzle).pockets).toBe(3)
  expect(analyze(recarved(puzzle, { x: 2, y: 1, width: 5, height: 4 }, 1)).pockets).toBe(0)
})

test.each([3, 4, 9])('a square of side %i in solid wall becomes one maze, the same for the same seed', (side) => {
  const area = { x: 1, y: 1, width: side, height: side }
  const puzzle = recarved(new Puzzle(12, 12), area, 1)
  puzzle.placeExplorer(puzzle.maze.positionOf(puzzle.maze.cells.indexOf(1)))
  expect(analyze(puzzle)).toMatchObject({ pockets: 0, loops: 0 })
  expect(puzzle.maze.count('OPEN')).toBeGreaterThan((side * side) / 2)
  expect(recarved(new Puzzle(12, 12), area, 1).maze.cells).toEqual(puzzle.maze.cells)
})

test('a rectangle outside the maze changes nothing', () => {
  expect(recarve(parseText('S.G'), { x: 3, y: 0, width: 4, height: 4 }, 1)).toEqual({ opened: [], closed: [] })
})
