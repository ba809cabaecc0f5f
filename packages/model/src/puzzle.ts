import { Cell } from './cell.ts'
import type { StackKind } from './containers/stack.ts'
import type { Direction } from './direction.ts'
import { Explorer } from './explorer.ts'
import { carve } from './generators/generators.ts'
import { Maze } from './maze.ts'
import type { AnyMove } from './move.ts'
import { Position } from './position.ts'
import { runSearch, type SearchOptions } from './search/searches.ts'
import type { Trail } from './trail.ts'

/** A maze, an explorer and a goal. In a room, this explorer marks the start. */
export class Puzzle {
  private currentMaze: Maze
  private explorer: Explorer | null = null
  private goal: Position | null = null

  /** All closed, with no explorer and no goal. */
  constructor(width: number, height: number) {
    this.currentMaze = new Maze(width, height)
  }

  /** @internal A puzzle that uses this maze, not a copy of it. An end that lies in a wall is left out. */
  static of(maze: Maze, start: Position | null = null, goal: Position | null = null): Puzzle {
    const puzzle = new Puzzle(1, 1)
    puzzle.currentMaze = maze
    puzzle.setEnds(start, goal)
    return puzzle
  }

  get maze(): Maze {
    return this.currentMaze
  }

  getWidth(): number {
    return this.maze.width
  }

  getHeight(): number {
    return this.maze.height
  }

  getColorFor(position: Position): string {
    return Cell.getColor(this.maze.getStateFor(position))
  }

  /** What it costs to step onto the cell, from 1 to 9. */
  getCostFor(position: Position): number {
    return this.maze.getCostFor(position)
  }

  canEnter(position: Position): boolean {
    return Cell.canEnter(this.maze.getStateFor(position))
  }

  /** Opens the cell. Returns false and changes nothing outside the maze, or where the 2x2 rule forbids it. */
  clear(position: Position): boolean {
    if (this.canEnter(position)) return true
    if (!this.maze.inMaze(position) || this.maze.breaksSquareRule(position)) return false
    this.maze.setStateFor(position, 'OPEN')
    return true
  }

  /** Closes the cell. Returns false and changes nothing outside the maze, or under the explorer or the goal. */
  fill(position: Position): boolean {
    if (!this.maze.inMaze(position) || this.isExplorerAt(position) || this.isGoalAt(position)) return false
    this.maze.setStateFor(position, 'CLOSED')
    return true
  }

  hasExplorer(): boolean {
    return this.explorer !== null
  }

  isExplorerAt(position: Position): boolean {
    return this.explorer !== null && Position.equals(this.explorer.position, position)
  }

  /** Returns false and changes nothing on a wall. */
  placeExplorer(position: Position): boolean {
    if (!this.canEnter(position)) return false
    this.explorer = new Explorer({ x: position.x, y: position.y })
    return true
  }

  /** Returns whether the explorer reached another cell. */
  moveExplorer(move: AnyMove): boolean {
    return this.explorer?.move(move, this.maze) ?? false
  }

  getExplorerPosition(): Position | null {
    return this.explorer?.position ?? null
  }

  getExplorerHeading(): Direction | null {
    return this.explorer?.heading ?? null
  }

  isGoalAt(position: Position): boolean {
    return this.goal !== null && Position.equals(this.goal, position)
  }

  /** Returns false and changes nothing on a wall. */
  placeGoal(position: Position): boolean {
    if (!this.canEnter(position)) return false
    this.goal = { x: position.x, y: position.y }
    return true
  }

  getGoal(): Position | null {
    return this.goal
  }

  /** @internal Replaces both ends. Null, or a cell in a wall, removes one. */
  setEnds(start: Position | null, goal: Position | null): void {
    this.explorer = null
    this.goal = null
    if (start) this.placeExplorer(start)
    if (goal) this.placeGoal(goal)
  }

  /** Carves anew with one of the labs' carvers. An explorer or goal left in a wall is removed. */
  tunnelRandomly(perfect: boolean = true, options: { seed?: number; stack?: StackKind } = {}): void {
    const { width, height } = this.maze
    this.currentMaze = carve({ ...options, width, height, generator: perfect ? 'perfect' : 'loops' })
    this.setEnds(this.getExplorerPosition(), this.goal)
  }

  /** Searches from the explorer to the goal, depth-first unless told otherwise, and marks the cells visited. */
  solve(options: Partial<SearchOptions> = {}): Trail | null {
    this.maze.wipeMarks()
    if (!this.explorer || !this.goal) return null
    const { trail, order } = runSearch(this.maze, this.explorer.position, this.goal, { search: 'dfs', ...options })
    for (const index of order) this.maze.setStateAt(index, 'VISITED')
    return trail
  }

  clone(): Puzzle {
    const copy = Puzzle.of(this.maze.clone(), null, this.goal)
    copy.explorer = this.explorer?.clone() ?? null
    return copy
  }
}
