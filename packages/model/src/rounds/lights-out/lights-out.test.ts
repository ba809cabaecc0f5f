import { expect, test } from 'vitest'
import { Direction } from '../../direction.ts'
import { BOT_LEVELS } from '../../race/bots.ts'
import { measuresOf } from '../../race/measure.ts'
import { overSeeds } from '../../testing/walkers.ts'
import { isLit, msToNextFlash, TORCH_REACH } from './lights.ts'
import { lightsOut } from './lights-out.ts'

const arenaOf = (seed: number) => lightsOut.makePuzzle({ difficulty: 'medium', seed, racerCount: 4 })

/** The arena with a wall on every cell that is out of the torch's reach. */
function walledBeyondTheTorch(puzzle, at) {
  const changed = puzzle.clone()
  const { maze } = changed
  for (const cell of maze.cells.keys()) {
    const isDark = maze.grid.straightDistance(cell, maze.indexOf(at)) > TORCH_REACH
    if (isDark) maze.setStateFor(maze.positionOf(cell), 'CLOSED')
  }
  return changed
}

/** The first steps of a bot from the top left corner, all at one time. */
function stepsOf(puzzle, level, time: number, shown = (same, _at) => same) {
  const bot = lightsOut.createBot({ puzzle, seat: 0, level, fog: false, seed: 1 })
  const round = { racers: [0], finishes: [], progress: { 0: { corner: 0, hasStar: false } }, items: {}, time }
  let at = puzzle.getExplorerPosition()
  return overSeeds(36, () => {
    const step = bot.next(at, { ...round, puzzle: shown(puzzle, at), positions: new Map([[0, at]]) })
    at = Direction.getNeighbor(step.direction, at)
    return { ...step, isOpen: puzzle.canEnter(at) }
  })
}

test('the lights are on for the countdown, and flash every 15 seconds', () => {
  expect([-1, 0, 14_999, 15_000, 16_200, 30_500].map(isLit)).toEqual([true, false, false, true, false, true])
  expect([-3000, 9000, 15_000].map(msToNextFlash)).toEqual([15_000, 6000, 15_000])
})

test('the trail to the star is long', () => {
  const trails = overSeeds(4, (seed) => measuresOf(arenaOf(seed)).steps.toGoal[24])
  expect(Math.min(...trails)).toBeGreaterThanOrEqual(36)
})

test.each(BOT_LEVELS)('in the dark, changing the cells beyond its torch changes nothing for the %s bot', (level) => {
  const puzzle = arenaOf(1)
  const steps = stepsOf(puzzle, level, 10_000)
  expect(stepsOf(puzzle, level, 10_000, walledBeyondTheTorch)).toEqual(steps)
  expect(steps.filter(({ isOpen }) => !isOpen)).toEqual([])
})

test('a bot forgets the maze, and learns it again in a flash', () => {
  const level = { foresight: 20, instinct: 1, mindsTerrain: true, stepMs: 0, turnMs: 0, choiceMs: 0 }
  const puzzles = overSeeds(4, arenaOf)
  const ways = (time: number) => puzzles.flatMap((puzzle) => stepsOf(puzzle, level, time).map((step) => step.direction))
  expect(ways(59_000)).not.toEqual(ways(0))
  expect(ways(60_000)).toEqual(ways(0))
})
