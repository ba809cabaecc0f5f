// One entrant to a process, so that none pays for another's garbage or compiled code.
import { Maze } from '@mazemates/model/maze'
import type { Position } from '@mazemates/model/position'
import { bundleOf, offer } from '../harness/child.ts'
import { type Entrant, entrants, type Query, type RacedSearch } from './entrants.ts'

const [name, search] = process.argv.slice(2) as [string, RacedSearch]
const entrant: Entrant = entrants[name] ?? (await import(bundleOf('peer-entrants').href)).entrants[name]
let query: Query

const runner = {
  /** Gives the milliseconds that it took. */
  setUp(side: number, cells: Uint8Array, terrain: Uint8Array | null, start: Position, goal: Position): number {
    const maze = new Maze(side, side, cells)
    if (terrain) maze.layers.replace('cost', terrain)
    const began = performance.now()
    query = entrant({ maze, start, goal }, search)
    return performance.now() - began
  },

  /** Repeats the query for at least this long. Gives its mean time, and its last answer. */
  run(leastMs: number): { ms: number; cells: ArrayLike<number> } {
    const began = performance.now()
    let read = query()
    let runs = 1
    for (; performance.now() - began < leastMs; runs++) read = query()
    return { ms: (performance.now() - began) / runs, cells: read() }
  },
}
export type Runner = typeof runner

offer(runner)
