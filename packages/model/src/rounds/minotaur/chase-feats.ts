import { measuresTo } from '../../race/measure.ts'
import type { Feat, Run } from '../round-kind.ts'
import { type Chase, huntersOf } from './catches.ts'

/** An escape is a hunter this few steps away, and no catch for this long afterwards. */
const ESCAPE = { steps: 3, ms: 4000 }
const LOOK_EVERY_MS = 100

/** A run holds the times at which steps ended, but a walker is on a cell from the start of the step. */
function cellAt({ cells, times }: Run, time: number, stepMs: number): number {
  const later = times.findIndex((endsAt) => endsAt - stepMs > time)
  return cells[(later < 0 ? cells.length : later) - 1]
}

/** By seat, the fewest steps by which each racer got away from a hunter. */
function closestEscapes(round: Chase, runs: readonly Run[], stepMsOf: (id: number) => number): Map<number, number> {
  const { puzzle, progress } = round
  const lastStepAt = Math.max(...runs.map(({ times }) => times[times.length - 1]))
  const movers = runs.filter(({ seat, cells }) => round.racers.includes(seat) && cells.length > 1)
  const closest = new Map<number, number>()
  for (let time = 0; time < lastStepAt; time += LOOK_EVERY_MS) {
    const cellOf = (run: Run): number => cellAt(run, time, stepMsOf(run.seat))
    const hunters = huntersOf(round, time)
    const threats = runs.filter(({ seat }) => hunters.includes(seat)).map(cellOf)
    for (const run of movers) {
      if ((progress[run.seat]?.caught?.time ?? Number.POSITIVE_INFINITY) < time + ESCAPE.ms) continue
      const { toGoal } = measuresTo(puzzle, puzzle.maze.positionOf(cellOf(run))).steps
      const steps = Math.min(...threats.map((cell) => toGoal[cell]))
      if (steps <= (closest.get(run.seat) ?? ESCAPE.steps)) closest.set(run.seat, steps)
    }
  }
  return closest
}

export function chaseFeats(round: Chase, runs: readonly Run[], stepMsOf: (id: number) => number): Feat[] {
  const escapes = [...closestEscapes(round, runs, stepMsOf)].map(([seat, steps]) => {
    const detail = `got away by ${steps === 1 ? 'one step' : `${steps} steps`}`
    return { award: 'Closest escape', seat, size: -steps, detail }
  })
  const hunts = round.racers.flatMap((seat) => {
    const size = round.progress[seat]?.catches ?? 0
    const detail = `caught ${size === 1 ? 'a runner' : `${size} runners`}`
    return size > 0 ? [{ award: 'Best hunter', seat, size, detail }] : []
  })
  return [...escapes, ...hunts]
}
