import { type Analysis, analyze } from '@mazemates/model/analysis/analyze'
import { costsFrom, distancesFrom, farthestCell, UNREACHABLE } from '@mazemates/model/analysis/distances'
import { CLOSED } from '@mazemates/model/maze'
import type { Position } from '@mazemates/model/position'
import { Puzzle } from '@mazemates/model/puzzle'
import { type Run, timeLostByCell } from '@mazemates/model/race/review'
import { runSearch, type SearchName } from '@mazemates/model/search/searches'
import { FLOOR_MS } from '@mazemates/model/step'
import { applyEdit, type Edit } from '@mazemates/protocol/building/edit'
import { type PackedPuzzle, unpackPuzzle } from '@mazemates/protocol/packed-puzzle'
import { transfer } from 'comlink'

/** The worst tenth of the cells share the hottest colour. Otherwise one racer who stood still would pale the rest. */
const HOTTEST_SHARE = 0.1
/** The hottest colour stands for at least this loss, so that a clean run's slightest pause is not shown in red. */
const LEAST_HOTTEST_MS = 1000
/** A loss shorter than one step is only uneven key presses, and is not shown. */
const LEAST_LOSS_MS = FLOOR_MS

export type OverlayName = 'none' | 'pockets' | 'distance' | 'heat'

/** One value a cell: 0 is unshaded, and 1 to 255 run from nothing up to `most`, a cost or a time in ms. */
interface Shading {
  readonly values: Uint8Array
  readonly most: number
}

export interface Solve {
  readonly search: SearchName
  readonly start: Position
  readonly goal: Position
}

/** The result of a finished search. `values` has 1 for each cell that it visited. */
interface SolveMarks {
  readonly values: Uint8Array
  readonly visited: number
  readonly trail: Int32Array
}

export interface Findings extends Analysis {
  readonly hasStart: boolean
  readonly hasGoal: boolean
  readonly hasTerrain: boolean
  readonly overlay: OverlayName
  readonly shading: Shading | null
  readonly marks: SolveMarks | null
}

function shadeOf(amount: number, most: number): number {
  return 1 + Math.round(254 * Math.min(1, amount / Math.max(1, most)))
}

/** Runs in a worker. It keeps a copy of the built maze, so that the page need only send the cells that changed. */
export class Analyzer {
  private puzzle = new Puzzle(1, 1)
  private timeLost = new Map<number, number>()

  load(maze: PackedPuzzle): void {
    this.puzzle = unpackPuzzle(maze)
  }

  /** `raced` is the maze as it was in the race. */
  loadRuns(raced: PackedPuzzle, runs: readonly Run[]): void {
    this.timeLost = timeLostByCell(unpackPuzzle(raced), runs)
  }

  inspect(edit: Edit, overlay: OverlayName, solve: Solve | null): Findings {
    const { puzzle } = this
    applyEdit(puzzle, edit)
    const ends = { hasStart: puzzle.hasExplorer(), hasGoal: puzzle.getGoal() !== null }
    const hasTerrain = puzzle.maze.hasTerrain()
    const shading = this.shade(overlay)
    const marks = solve && this.mark(solve)
    // The arrays are transferred, since the page would otherwise spend a frame copying them.
    const buffers = [shading?.values, marks?.values, marks?.trail].flatMap((array) => array?.buffer ?? [])
    return transfer({ ...analyze(puzzle), ...ends, hasTerrain, overlay, shading, marks }, buffers)
  }

  private mark({ search, start, goal }: Solve): SolveMarks {
    const { maze } = this.puzzle
    const { order, visited, trail } = runSearch(maze, start, goal, { search })
    const values = new Uint8Array(maze.cells.length)
    for (const cell of order) values[cell] = 1
    return { values, visited, trail: trail?.indices() ?? new Int32Array() }
  }

  private shade(overlay: OverlayName): Shading | null {
    if (overlay === 'heat') return this.shadeTimeLost()
    const { maze } = this.puzzle
    const start = this.puzzle.getExplorerPosition()
    if (overlay === 'none' || !start) return null
    const distances = (overlay === 'distance' ? costsFrom : distancesFrom)(maze, start)
    const most = distances[farthestCell(distances)]
    const values = maze.cells.map((state, cell) => {
      if (distances[cell] === UNREACHABLE) return Number(overlay === 'pockets' && state !== CLOSED)
      return overlay === 'distance' ? shadeOf(distances[cell], most) : 0
    })
    return { values, most }
  }

  private shadeTimeLost(): Shading {
    const { cells } = this.puzzle.maze
    const shown = [...this.timeLost].filter(([cell, lost]) => cells[cell] !== CLOSED && lost >= LEAST_LOSS_MS)
    const losses = Float64Array.from(shown, ([, lost]) => lost).sort()
    const hottest = losses[Math.round((1 - HOTTEST_SHARE) * (losses.length - 1))]
    const most = shown.length > 0 ? Math.max(hottest, LEAST_HOTTEST_MS) : 0
    const values = new Uint8Array(cells.length)
    for (const [cell, lost] of shown) values[cell] = shadeOf(lost, most)
    return { values, most }
  }
}
