import fc from 'fast-check'
import { expect, test } from 'vitest'
import { rateDifficulty } from '../analysis/difficulty.ts'
import { Explorer } from '../explorer.ts'
import { parseText } from '../formats/text.ts'
import { randomPuzzle } from '../generators/random-puzzle.ts'
import { scatterTerrain } from '../generators/scatter-terrain.ts'
import { Maze } from '../maze.ts'
import { Puzzle } from '../puzzle.ts'
import { Random } from '../random.ts'
import { racePuzzle } from '../rounds/classic/race-puzzle.ts'
import { anyPuzzles } from '../testing/arbitraries.ts'
import { FIRST_TIMER, GOOD_PLAYER, overSeeds, quantile, runBot } from '../testing/walkers.ts'
import { BOT_LEVELS, createBot } from './bots.ts'
import { byCost, lengthOfWalk } from './measure.ts'
import { reviewRuns } from './review.ts'
import { cellsInSight } from './sight.ts'

const levels = fc.constantFrom(...BOT_LEVELS)
const solvablePuzzles = fc
  .tuple(anyPuzzles, fc.boolean(), fc.option(fc.nat(), { freq: 2 }))
  .map(([original, isOpenField, terrainSeed]) => {
    const puzzle = original.clone()
    puzzle.maze.isOpenField = isOpenField
    if (terrainSeed !== null) scatterTerrain(puzzle.maze, new Random(terrainSeed))
    return puzzle
  })
  .filter((puzzle) => rateDifficulty(puzzle) !== null)
const fields = overSeeds(20, (seed) => randomPuzzle({ width: 31, height: 31, generator: 'field', terrain: true, seed }))
const races = overSeeds(60, (seed) => racePuzzle({ seed }))
const timesOf = (level, fog = false, firstSeed = 0) =>
  races.map((puzzle, race) => runBot({ puzzle, level, fog, seed: firstSeed + race }).times.at(-1))

/** The steps that a bot asks for, when only those that `isTaken` allows are carried out. */
function drive(options, count, isTaken = () => true) {
  const bot = createBot(options)
  const explorer = new Explorer(options.puzzle.getExplorerPosition())
  const steps = []
  while (steps.length < count && !options.puzzle.isGoalAt(explorer.position)) {
    steps.push({ at: explorer.position, ...bot.next(explorer.position) })
    if (isTaken(steps.length)) explorer.move(steps.at(-1).direction, options.puzzle.maze)
  }
  return steps
}

test('every bot finishes every solvable maze and field, with terrain or without, in fog or not', () => {
  fc.assert(
    fc.property(solvablePuzzles, levels, fc.boolean(), fc.nat(), (puzzle, level, fog, seed) => {
      expect(runBot({ puzzle, level, fog, seed }).cells.at(-1)).toBe(puzzle.maze.indexOf(puzzle.getGoal()))
    }),
    { numRuns: 400 },
  )
})

test('a bot finishes though every third step of its is refused', () => {
  fc.assert(
    fc.property(solvablePuzzles, levels, fc.boolean(), (puzzle, level, fog) => {
      expect(drive({ puzzle, level, fog, seed: 1 }, 5000, (step) => step % 3 > 0).length).toBeLessThan(5000)
    }),
  )
})

test.each([false, true])('a bot that is walled in keeps answering (open field: %s)', (isOpenField) => {
  const puzzle = parseText('.S.#G')
  puzzle.maze.isOpenField = isOpenField
  expect(drive({ puzzle, level: 'hard', fog: true, seed: 1 }, 50)).toHaveLength(50)
})

test.each(BOT_LEVELS)('in fog, the %s bot acts the same whatever lies out of its sight', (level) => {
  const muddy = overSeeds(10, (seed) => racePuzzle({ seed, terrain: true }))
  for (const [seed, puzzle] of [...races.slice(0, 10), ...muddy, ...fields.slice(0, 10)].entries()) {
    const { maze } = puzzle
    const count = maze.isOpenField ? 12 : 30
    const steps = drive({ puzzle, level, fog: true, seed }, count)
    const seen = new Set(steps.flatMap(({ at }) => cellsInSight(maze, at)))
    const random = new Random(seed)
    const cells = maze.cells.map((state, cell) => (seen.has(cell) ? state : random.below(2)))
    const goal = maze.positionOf(random.pick([...cells.keys()].filter((cell) => cells[cell] && !seen.has(cell))))
    const other = Puzzle.of(new Maze(maze.width, maze.height, cells), puzzle.getExplorerPosition(), goal)
    other.maze.isOpenField = maze.isOpenField
    for (const cell of cells.keys()) {
      other.maze.setCostFor(maze.positionOf(cell), seen.has(cell) ? maze.costOf(cell) : 1 + random.below(9))
    }
    expect(drive({ puzzle: other, level, fog: true, seed }, count)).toEqual(steps)
  }
})

test.each([false, true])('the better bots go round water that the easy one wades through (open field: %s)', (open) => {
  const puzzle = parseText('S99G\n.##.\n....')
  puzzle.maze.isOpenField = open
  const costs = BOT_LEVELS.map((level) =>
    lengthOfWalk(byCost(puzzle), runBot({ puzzle, level, fog: false, seed: 1 }).cells),
  )
  expect(costs).toEqual([19, 7, 7])
})

test.each([false, true])(
  'in open fields each level is faster than the one before, and none is lost (fog: %s)',
  (fog) => {
    const [easy, medium, hard] = BOT_LEVELS.map((level) =>
      fields.map((puzzle, seed) => runBot({ puzzle, level, fog, seed }).times.at(-1)),
    )
    expect(quantile(medium)).toBeLessThan(quantile(easy))
    expect(quantile(hard)).toBeLessThan(quantile(medium))
    expect(Math.max(...easy, ...medium, ...hard)).toBeLessThan(180_000)
  },
)

test.each([false, true])('each level is faster than the one before (fog: %s)', (fog) => {
  const [easy, medium, hard] = BOT_LEVELS.map((level) => quantile(timesOf(level, fog)))
  expect(medium).toBeLessThan(easy)
  expect(hard).toBeLessThan(medium)
})

test('the simulated first-timer mostly beats the easy bot, and the good player only sometimes the hard one', () => {
  function shareWon(player, level) {
    const botTimes = timesOf(level)
    return timesOf(player, false, races.length).filter((time, race) => time < botTimes[race]).length / races.length
  }
  expect(shareWon(FIRST_TIMER, 'easy')).toBeGreaterThan(0.75)
  expect(shareWon(GOOD_PLAYER, 'hard')).toBeGreaterThan(0.2)
  expect(shareWon(GOOD_PLAYER, 'hard')).toBeLessThan(0.7)
})

test('even the hard bot takes wrong turns', () => {
  const reviews = races.flatMap((puzzle, seed) =>
    reviewRuns(puzzle, [runBot({ puzzle, level: 'hard', fog: false, seed })]),
  )
  expect(reviews.filter(({ stepsWasted }) => stepsWasted > 0).length).toBeGreaterThan(races.length / 4)
})
