import type { Position } from '../position.ts'
import type { Puzzle } from '../puzzle.ts'
import { cellsInSight } from './sight.ts'

/** What a racer knows of a puzzle: all of it, or in fog only what has been in sight. A bot has no other way to it. */
export class Knowledge {
  private readonly puzzle: Puzzle
  /** Null when there is no fog. */
  private readonly seen: Set<number> | null

  constructor(puzzle: Puzzle, fog: boolean) {
    this.puzzle = puzzle
    this.seen = fog ? new Set() : null
  }

  lookFrom(position: Position): void {
    if (this.seen) for (const cell of cellsInSight(this.puzzle.maze, position)) this.seen.add(cell)
  }

  /** Null until it has been seen. */
  get goal(): Position | null {
    const goal = this.puzzle.getGoal()
    return goal && this.knows(this.puzzle.maze.indexOf(goal)) ? goal : null
  }

  /** The cells beside this one that are known to be open. */
  exitsOf(cell: number): number[] {
    return this.puzzle.maze.exitsOf(cell).filter((exit) => this.knows(exit))
  }

  /** Whether a cell beside this one has yet to be seen. */
  bordersFog(cell: number): boolean {
    if (!this.seen) return false
    const { width, cells } = this.puzzle.maze
    const x = cell % width
    return (
      (cell >= width && !this.knows(cell - width)) ||
      (cell + width < cells.length && !this.knows(cell + width)) ||
      (x > 0 && !this.knows(cell - 1)) ||
      (x + 1 < width && !this.knows(cell + 1))
    )
  }

  private knows(cell: number): boolean {
    return this.seen?.has(cell) ?? true
  }
}
