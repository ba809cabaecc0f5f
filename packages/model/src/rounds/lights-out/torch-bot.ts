import { Maze } from '../../maze.ts'
import type { Position } from '../../position.ts'
import { Puzzle } from '../../puzzle.ts'
import type { BotStep } from '../../race/bots.ts'
import { FETCH_THE_STAR, type Fetching } from '../arena/errand.ts'
import { Walker } from '../arena/walker.ts'
import type { RoundBot, RoundBotOptions } from '../round-kind.ts'
import { isLit, TORCH_REACH } from './lights.ts'

/** A wall is remembered for a random time, of up to this much for each cell of the bot's foresight. */
const MEMORY_MS = 2500
/** A wall that the bot has walked past stays with it longer, by this much. */
const PASSED_MS = 8000

/** Anyone can tell these without looking: an arena's outer wall, and the posts that its other walls join. */
function isAlwaysClosed({ width }: Maze, { x, y }: Position): boolean {
  return (x % 2 === 0 && y % 2 === 0) || Math.min(x, y) === 0 || Math.max(x, y) === width - 1
}

/** Walks the maze as it remembers it. It takes a wall that it has forgotten for a way, until its torch shows it. */
export function torchBot(options: RoundBotOptions): RoundBot<Fetching, never> {
  const walker = new Walker(options)
  const { skill, random } = walker
  const { grid } = options.puzzle.maze
  const cells = [...options.puzzle.maze.cells.keys()]
  const unsure = cells.filter((cell) => !isAlwaysClosed(options.puzzle.maze, grid.positionOf(cell)))
  /** By wall, the time at which it is forgotten. */
  const walls = new Map<number, number>()
  let wasLit = false

  function look(maze: Maze, shown: readonly number[], from: number): void {
    for (const cell of shown) {
      if (maze.isPassableAt(cell)) continue
      walls.set(cell, Math.max(walls.get(cell) ?? 0, from + random.below(skill.foresight * MEMORY_MS)))
    }
  }

  function recall(time: number): Puzzle {
    const maze = new Maze(grid.width, grid.height)
    for (const cell of unsure) if ((walls.get(cell) ?? 0) <= time) maze.setStateFor(grid.positionOf(cell), 'OPEN')
    return Puzzle.of(maze, null, null)
  }

  // A bot is made during the countdown, while the lights are on.
  look(options.puzzle.maze, unsure, 0)
  return {
    next(at, { puzzle, progress, time }): BotStep {
      const here = grid.indexOf(at)
      if (isLit(time) && !wasLit) look(puzzle.maze, unsure, time)
      wasLit = isLit(time)
      const inTorchlight = unsure.filter((cell) => grid.straightDistance(here, cell) <= TORCH_REACH)
      look(puzzle.maze, inTorchlight, time + PASSED_MS)
      const remembered = recall(time)
      const [[stop]] = FETCH_THE_STAR.routesOf(remembered, progress[options.seat] as Fetching)
      return walker.towards(remembered, at, stop)
    },
  }
}
