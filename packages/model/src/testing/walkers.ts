import { distancesFrom } from '../analysis/distances.ts'
import { Direction } from '../direction.ts'
import { createBot } from '../race/bots.ts'
import { Random } from '../random.ts'
import { stepMsOnto } from '../step.ts'

/** Assumed, not measured: see docs/mazes.md. */
export const FIRST_TIMER = { foresight: 6, instinct: 0.7, mindsTerrain: true, stepMs: 120, turnMs: 180, choiceMs: 600 }
export const GOOD_PLAYER = { foresight: 20, instinct: 0.9, mindsTerrain: true, stepMs: 20, turnMs: 80, choiceMs: 300 }

/** Walks from the start to the goal, and throws on a step into a wall or a walk that does not end. */
function walk(puzzle, next) {
  const { maze } = puzzle
  let at = puzzle.getExplorerPosition()
  const run = { cells: [maze.indexOf(at)], times: [0] }
  while (!puzzle.isGoalAt(at)) {
    const { direction, pauseMs = 0 } = next(at)
    at = Direction.getNeighbor(direction, at)
    if (!puzzle.canEnter(at)) throw new Error(`Walked into the wall at ${at.x},${at.y}.`)
    if (run.cells.length > 20 * maze.cells.length) throw new Error('The walk does not end.')
    run.cells.push(maze.indexOf(at))
    run.times.push(run.times.at(-1) + stepMsOnto(maze, maze.indexOf(at)) + pauseMs)
  }
  return run
}

export function runBot(options) {
  return walk(options.puzzle, createBot(options).next)
}

/** Depth-first, taking the untrodden exit of least cost. */
function explore(puzzle, seed, cost) {
  const { maze } = puzzle
  const random = new Random(seed)
  const trodden = new Set()
  const trail = []
  return walk(puzzle, (at) => {
    const cell = maze.indexOf(at)
    trodden.add(cell)
    const exits = random.shuffle(maze.exitsOf(cell).filter((exit) => !trodden.has(exit)))
    if (exits.length > 0) trail.push(cell)
    const next = exits.sort((a, b) => cost(a) - cost(b))[0] ?? trail.pop()
    return { direction: Direction.between(at, maze.positionOf(next)) }
  })
}

/** One walker for each style of run. */
export const WALKERS = {
  'depth-first': (puzzle, seed) => explore(puzzle, seed, () => 0),

  greedy(puzzle, seed) {
    const goal = puzzle.getGoal()
    return explore(puzzle, seed, (cell) => {
      const { x, y } = puzzle.maze.positionOf(cell)
      return Math.hypot(x - goal.x, y - goal.y)
    })
  },

  'wall-follower'(puzzle, seed) {
    const turns = [Direction.getClockwise, Direction.getCounterClockwise]
    const [towardsWall, awayFromWall] = seed % 2 ? turns : turns.reverse()
    let direction = 'SOUTH'
    return walk(puzzle, (at) => {
      direction = towardsWall(direction)
      while (!puzzle.canEnter(Direction.getNeighbor(direction, at))) direction = awayFromWall(direction)
      return { direction }
    })
  },

  'straight-there'(puzzle, seed) {
    const toGoal = distancesFrom(puzzle.maze, puzzle.getGoal())
    return explore(puzzle, seed, (cell) => toGoal[cell])
  },
}

export function overSeeds(count, figure) {
  return Array.from({ length: count }, (_, seed) => figure(seed))
}

export function quantile(values, share = 0.5) {
  return [...values].sort((a, b) => a - b)[Math.floor(values.length * share)]
}
