import fc from 'fast-check'
import { expect, test } from 'vitest'
import { rateDifficulty } from '../analysis/difficulty.ts'
import { Explorer } from '../explorer.ts'
import { parseText } from '../formats/text.ts'
import { Maze } from '../maze.ts'
import { Puzzle } from '../puzzle.ts'
import { Random } from '../random.ts'
import { racePuzzle } from '../rounds/classic/race-puzzle.ts'
import { anyPuzzles } from '../testing/arbitraries.ts'
import { FIRST_TIMER, GOOD_PLAYER, overSeeds, quantile, runBot } from '../testing/walkers.ts'
import { BOT_LEVELS, createBot } from './bots.ts'
import { reviewRuns } from './review.ts'
import { cellsInSight } from './sight.ts'

const levels = fc.constantFrom(...BOT_LEVELS)
const solvablePuzzles = anyPuzzles.filter((puzzle) => rateDifficulty(puzzle) !== null)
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

test('every bot finishes every solvable maze, in fog or not', () => {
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

test('a bot that is walled in keeps answering', () => {
  expect(drive({ puzzle: parseText('.S.#G'), level: 'hard', fog: true, seed: 1 }, 50)).toHaveLength(50)
})

test.each(BOT_LEVELS)('in fog, the %s bot acts the same whatever lies out of its sight', (level) => {
  races.slice(0, 20).forEach((puzzle, seed) => {
    const { maze } = puzzle
    const steps = drive({ puzzle, level, fog: true, seed }, 40)
    const seen = new Set(steps.flatMap(({ at }) => cellsInSight(maze, at)))
    const random = new Random(seed)
    const cells = maze.cells.map((state, cell) => (seen.has(cell) ? state : random.below(2)))
    const goal = maze.positionOf(random.pick([...cells.keys()].filter((cell) => cells[cell] && !seen.has(cell))))
    const other = Puzzle.of(new Maze(maze.width, maze.height, cells), puzzle.getExplorerPosition(), goal)
    expect(drive({ puzzle: other, level, fog: true, seed }, 40)).toEqual(steps)
  })
})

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
