import type { Position } from '@mazemates/model/position'
import type { Puzzle } from '@mazemates/model/puzzle'
import { cellsInSight } from '@mazemates/model/race/sight'
import { applyEdit } from '@mazemates/protocol/building/edit'
import type { Sight } from '@mazemates/protocol/snapshot'

/** A racer's view through fog. Cells are indices. */
export interface FogView {
  /** @internal The cells that the server has sent: all that has been in sight, and a margin ahead. */
  readonly known: ReadonlySet<number>
  /** @internal The cells that have been in sight, in the order first seen. */
  readonly seen: ReadonlySet<number>
  /** @internal */
  readonly inSight: readonly number[]
  /** False where `room.puzzle` shows a wall only because the cell has not been sent. */
  isKnown(cell: Position): boolean
}

export class FogMemory implements FogView {
  readonly known = new Set<number>()
  readonly seen = new Set<number>()
  inSight: readonly number[] = []

  constructor(private readonly puzzle: Puzzle) {}

  isKnown(cell: Position): boolean {
    const { maze } = this.puzzle
    return !maze.inMaze(cell) || this.known.has(maze.indexOf(cell))
  }

  learn({ open, closed, painted, goal }: Sight): void {
    for (const cell of [...open, ...closed]) this.known.add(cell)
    applyEdit(this.puzzle, { opened: open, closed: [], painted, goal })
  }

  lookFrom(cell: number): void {
    const { maze } = this.puzzle
    this.inSight = cellsInSight(maze, maze.positionOf(cell)).filter((other) => this.known.has(other))
    for (const other of this.inSight) this.seen.add(other)
  }
}
