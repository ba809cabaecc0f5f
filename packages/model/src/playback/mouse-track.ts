import type { Direction } from '../direction.ts'
import type { Position } from '../position.ts'
import { countUpTo } from './container-history.ts'

/** Where a program's mouse went. Each list of steps is ascending. */
export interface MouseTrack {
  /** The cells that it stood on, in order, and the step at which it came to each. The first is its start, at step 0. */
  readonly cells: Int32Array
  readonly arrivals: Int32Array
  /** The ways that it faced, and the step at which it turned to each. */
  readonly headings: readonly Direction[]
  readonly turns: Int32Array
  /** The steps at which it crashed. */
  readonly bumps: Int32Array
  /** Each wall that it ran into, and the step at which it first did. The border is a wall outside the maze. */
  readonly crashes: readonly (Position & { readonly step: number })[]
}

export function mouseAt(track: MouseTrack, step: number): { cell: number; heading: Direction } {
  return {
    cell: track.cells[countUpTo(track.arrivals, step) - 1],
    heading: track.headings[countUpTo(track.turns, step) - 1],
  }
}

/** The cells that the mouse has walked by this step, since it was last on its start. */
export function walkedBy({ cells, arrivals }: MouseTrack, step: number): Int32Array {
  const end = countUpTo(arrivals, step)
  return cells.subarray(cells.lastIndexOf(cells[0], end - 1), end)
}

/** The shortest of its walks from the start to a goal, or null if it reached none. */
export function bestWalk({ cells }: MouseTrack, goals: ReadonlySet<number>): Int32Array | null {
  let best: Int32Array | null = null
  let from = 0
  for (let at = 0; at < cells.length; at++) {
    if (cells[at] === cells[0]) from = at
    if (goals.has(cells[at]) && (!best || at - from + 1 < best.length)) best = cells.slice(from, at + 1)
  }
  return best
}
