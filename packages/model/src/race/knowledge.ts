import type { Position } from '../position.ts'
import type { Puzzle } from '../puzzle.ts'
import { FLOOR_COST } from '../terrain.ts'
import { cellsInSight } from './sight.ts'

/** What a racer knows of a puzzle: all of it, or in fog only what has been in sight. Bots see only this. */
export class Knowledge {
  private readonly puzzle: Puzzle
  /** Null when there is no fog. */
  private readonly seen: Set<number> | null
  private readonly mindsTerrain: boolean

  constructor(puzzle: Puzzle, fog: boolean, mindsTerrain: boolean) {
    this.mindsTerrain = mindsTerrain
    this.puzzle = puzzle
    this.seen = fog ? new Set() : null
  }

  lookFrom(position: Position): void {
    if (this.seen) for (const cell of cellsInSight(this.puzzle.maze, position)) this.seen.add(cell)
  }

  /** The goal, or null until it has been seen. */
  get goal(): Position | null {
    const goal = this.puzzle.getGoal()
    return goal && this.knows(this.puzzle.maze.indexOf(goal)) ? goal : null
  }

  /** The cells beside this one that are known to be open. */
  exitsOf(cell: number): number[] {
    return this.puzzle.maze.exitsOf(cell).filter((exit) => this.knows(exit))
  }

  /** What the racer takes a step onto this cell to cost. */
  readonly costOf = (cell: number): number =>
    this.mindsTerrain && this.knows(cell) ? this.puzzle.maze.costOf(cell) : FLOOR_COST

  /** Whether a cell beside this one has yet to be seen. */
  bordersFog(cell: number): boolean {
    return this.seen !== null && this.puzzle.maze.grid.neighbors(cell).some((next) => !this.knows(next))
  }

  private knows(cell: number): boolean {
    return this.seen?.has(cell) ?? true
  }
}
