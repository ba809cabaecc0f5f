import { SIDE_COUNT } from '../../grid.ts'
import type { Maze } from '../../maze.ts'
import type { Position } from '../../position.ts'
import type { BotStep, Skill } from '../../race/bots.ts'
import { isCrowd } from '../arena/arena.ts'
import { Walker } from '../arena/walker.ts'
import { isExtra } from '../outcome.ts'
import { FIRST_EXTRA, type RoundBot, type RoundBotOptions, type Seen } from '../round-kind.ts'
import { type Chasing, huntersOf, runnersOf } from './catches.ts'

/** A minotaur never hesitates on the straight, but skids at each turn and sniffs at each junction. */
const MINOTAUR: Skill = { foresight: 0, instinct: 1, mindsTerrain: false, stepMs: 0, turnMs: 260, choiceMs: 340 }
/** By this time its hesitation has shrunk to the least share, so a chase gets harder as it goes on. */
const FURY = { atMs: 60_000, hesitation: 0.3 }
/** The first minotaur gives the runners this start. Any others wake one by one, or a crowd would be gone in 25 s. */
const HEAD_START_MS = { group: 2500, crowd: 5000 }
const ONE_BY_ONE_MS = 12_000
/** There is no trail to work out in a chase, so a racer hesitates less than in other rounds. */
const RACER_HESITATION = 0.4
/** Any cell this far from the hunters will do, so runners who are safe keep going, and each goes its own way. */
const FAR_ENOUGH = 26
/** The last steps to a runner count double, so a hunter turns back only for one who is this near. */
const NEAR = 6
const OUT_OF_REACH = 1000

type View = Seen<Chasing, never>

/** The cells in order of their steps from the nearest source, and those steps. It enters only what `mayEnter` allows. */
function spread(
  maze: Maze,
  sources: readonly number[],
  mayEnter: (cell: number, steps: number) => boolean = () => true,
): { reached: number[]; stepsTo: Int16Array } {
  const stepsTo = new Int16Array(maze.cells.length).fill(OUT_OF_REACH)
  const reached = [...new Set(sources)]
  for (const cell of reached) stepsTo[cell] = 0
  for (const cell of reached) {
    for (let side = 0; side < SIDE_COUNT; side++) {
      const next = maze.grid.across(cell, side)
      if (stepsTo[next] !== OUT_OF_REACH || !maze.isPassableAt(next) || !mayEnter(next, stepsTo[cell] + 1)) continue
      stepsTo[next] = stepsTo[cell] + 1
      reached.push(next)
    }
  }
  return { reached, stepsTo }
}

function cellsOf({ puzzle, positions }: View, ids: readonly number[]): number[] {
  return ids.flatMap((id) => positions.get(id) ?? []).map((position) => puzzle.maze.indexOf(position))
}

/** A hunter takes the shortest way to a runner that no other hunter stands in, so a pack fans out. */
function priceOfHunting(seen: View, id: number): (cell: number) => number {
  const others = huntersOf(seen, seen.time).filter((other) => other !== id)
  const covered = new Set(cellsOf(seen, others))
  const { stepsTo } = spread(seen.puzzle.maze, cellsOf(seen, runnersOf(seen)), (cell) => !covered.has(cell))
  return (cell) => stepsTo[cell] + Math.min(NEAR, stepsTo[cell])
}

/**
 * A runner takes the way that leads furthest from the hunters. It counts only cells within its foresight that it
 * could reach before any of them, which keeps it out of a pincer.
 */
function priceOfFleeing(seen: View, at: Position, { foresight }: Skill): (cell: number) => number {
  const { maze } = seen.puzzle
  const here = maze.indexOf(at)
  const gaps = spread(maze, cellsOf(seen, huntersOf(seen, seen.time))).stepsTo
  const isSafe = (cell: number, steps: number): boolean => cell !== here && steps <= foresight && steps + 1 < gaps[cell]
  return (exit) => {
    if (!isSafe(exit, 0)) return OUT_OF_REACH - gaps[exit]
    return -Math.max(...spread(maze, [exit], isSafe).reached.map((cell) => Math.min(FAR_ENOUGH, gaps[cell])))
  }
}

function minotaurBot({ seat, seed }: RoundBotOptions): RoundBot<Chasing, never> {
  const walker = new Walker({ level: MINOTAUR, seed })
  return {
    next(at, seen): BotStep {
      const headStartMs = HEAD_START_MS[isCrowd(seen.racers.length) ? 'crowd' : 'group']
      const wakesAt = headStartMs + (seat - FIRST_EXTRA) * ONE_BY_ONE_MS
      const hesitation = 1 - (1 - FURY.hesitation) * Math.min(1, seen.time / FURY.atMs)
      const { direction, pauseMs } = walker.roam(seen.puzzle, at, priceOfHunting(seen, seat), hesitation)
      return { direction, pauseMs: Math.max(pauseMs, Math.round(wakesAt - seen.time)) }
    },
  }
}

/** A minotaur, or a racer who runs until caught and then hunts. */
export function chaseBot(options: RoundBotOptions): RoundBot<Chasing, never> {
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
