import type { Maze } from '../../maze.ts'
import type { Position } from '../../position.ts'
import type { BotOptions, BotStep, Skill } from '../../race/bots.ts'
import { Walker } from '../arena/walker.ts'
import { isExtra } from '../outcome.ts'
import { FIRST_EXTRA, type RoundBot, type Seen } from '../round-kind.ts'
import { type Chasing, huntersOf, runnersOf } from './catches.ts'

/** A minotaur never hesitates on the straight, but skids at each turn and sniffs at each junction. */
const MINOTAUR: Skill = { foresight: 0, instinct: 1, mindsTerrain: false, stepMs: 0, turnMs: 300, choiceMs: 400 }
/** By this time its hesitation has shrunk to the least share, so a chase gets harder as it goes on. */
const FURY = { atMs: 60_000, hesitation: 0.3 }
/** The first minotaur gives the runners this start, and each other one a little more, so that they part. */
const HEAD_START_MS = 2500
const ONE_BY_ONE_MS = 700
/** There is no trail to work out in a chase, so a racer hesitates less than in other rounds. */
const RACER_HESITATION = 0.4
const OUT_OF_REACH = 1000

type View = Seen<Chasing, never>

/** By cell, the steps from the nearest of these cells. A walk goes on only into cells that `mayEnter` allows. */
function spread(
  maze: Maze,
  sources: readonly number[],
  mayEnter: (cell: number, steps: number) => boolean = () => true,
): Map<number, number> {
  const stepsTo = new Map(sources.map((cell) => [cell, 0]))
  for (const [cell, steps] of stepsTo) {
    for (const next of maze.grid.neighbors(cell)) {
      if (maze.isPassableAt(next) && !stepsTo.has(next) && mayEnter(next, steps + 1)) stepsTo.set(next, steps + 1)
    }
  }
  return stepsTo
}

function cellsOf({ puzzle, positions }: View, ids: readonly number[]): number[] {
  return ids.flatMap((id) => positions.get(id) ?? []).map((position) => puzzle.maze.indexOf(position))
}

/** A hunter takes the shortest way to a runner that no other hunter stands in, so a pack fans out. */
function priceOfHunting(seen: View, id: number): (cell: number) => number {
  const { maze } = seen.puzzle
  const prey = cellsOf(seen, runnersOf(seen))
  const others = huntersOf(seen, seen.time).filter((other) => other !== id)
  const covered = new Set(cellsOf(seen, others))
  const byOwnWay = spread(maze, prey, (cell) => !covered.has(cell))
  return (cell) => byOwnWay.get(cell) ?? OUT_OF_REACH
}

/**
 * A runner takes the way along which it could get furthest before any hunter, which keeps it out of a pincer.
 * It looks only as far as its foresight. Of equal ways, it takes the one that ends furthest from the hunters.
 */
function priceOfFleeing(seen: View, at: Position, { foresight }: Skill): (cell: number) => number {
  const { maze } = seen.puzzle
  const here = maze.indexOf(at)
  const fromHunters = spread(maze, cellsOf(seen, huntersOf(seen, seen.time)))
  const gapAt = (cell: number): number => fromHunters.get(cell) ?? OUT_OF_REACH
  return (exit) => {
    if (gapAt(exit) <= 1) return -gapAt(exit)
    const safe = spread(maze, [exit], (cell, steps) => cell !== here && steps <= foresight && steps + 1 < gapAt(cell))
    const worths = [...safe].map(([cell, steps]) => 2 + steps + gapAt(cell) / 32)
    return -Math.max(...worths)
  }
}

function minotaurBot({ seat, seed }: BotOptions & { readonly seat: number }): RoundBot<Chasing, never> {
  const walker = new Walker({ level: MINOTAUR, seed })
  const wakesAt = HEAD_START_MS + (seat - FIRST_EXTRA) * ONE_BY_ONE_MS
  return {
    next(at, seen): BotStep {
      const hesitation = 1 - (1 - FURY.hesitation) * Math.min(1, seen.time / FURY.atMs)
      const { direction, pauseMs } = walker.roam(seen.puzzle, at, priceOfHunting(seen, seat), hesitation)
      return { direction, pauseMs: Math.max(pauseMs, Math.round(wakesAt - seen.time)) }
    },
  }
}

/** A minotaur, or a racer who runs until caught and then hunts. */
export function chaseBot(options: BotOptions & { readonly seat: number }): RoundBot<Chasing, never> {
  if (isExtra(options.seat)) return minotaurBot(options)
  const walker = new Walker(options)
  return {
    next(at, seen): BotStep {
      const isCaught = seen.progress[options.seat]?.caught
      const priceOf = isCaught ? priceOfHunting(seen, options.seat) : priceOfFleeing(seen, at, walker.skill)
      return walker.roam(seen.puzzle, at, priceOf, RACER_HESITATION)
    },
  }
}
