// One entrant to a process, so that none pays for another's garbage or compiled code.
import { Maze } from '@mazemates/model/maze'
import type { Position } from '@mazemates/model/position'
import { bundleOf, offer } from '../harness/child.ts'
import { type Entrant, entrants, type Problem, type Work } from './entrants.ts'

const [name] = process.argv.slice(2)
const entrant: Entrant = entrants[name] ?? (await import(bundleOf('peer-entrants').href)).entrants[name]
let problem: Problem
let work: Work

const runner = {
  /** Gives the milliseconds that it took. */
  setUp(side: number, cells: Uint8Array, start: Position, goal: Position): number {
    problem = { maze: new Maze(side, side, cells), start, goal }
    const began = performance.now()
    work = entrant(problem)
    return performance.now() - began
  },

  run(): { ms: number; cells: ArrayLike<number> } {
    const began = performance.now()
    const read = work()
    const ms = performance.now() - began
    if (work.spoils) {
      work = entrant(problem)
      gc?.()
    }
    return { ms, cells: read() }
  },
}
export type Runner = typeof runner

offer(runner)
