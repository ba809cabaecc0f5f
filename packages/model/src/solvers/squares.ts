import { Direction } from '../direction.ts'
import type { Maze } from '../maze.ts'
import type { Position } from '../position.ts'

/** Whether a maze can be taken as n squares held as 2n + 1 cells, which needs every square to be open. */
export function fitsSquares(maze: Maze): boolean {
  const isOdd = (side: number): boolean => side > 1 && side % 2 === 1
  return isOdd(maze.width) && isOdd(maze.height) && everyOtherCell(maze, 1, (x, y) => maze.isPassable(x, y))
}

/** Whether its shape alone says that it is such a maze: the posts between its squares are all closed, too. */
export function hasThinWalls(maze: Maze): boolean {
  return fitsSquares(maze) && everyOtherCell(maze, 0, (x, y) => !maze.isPassable(x, y))
}

function everyOtherCell({ width, height }: Maze, first: number, test: (x: number, y: number) => boolean): boolean {
  for (let y = first; y < height; y += 2) {
    for (let x = first; x < width; x += 2) if (!test(x, y)) return false
  }
  return true
}

/**
 * A maze as a mouse knows it. A square counts from the bottom left. A spot is where a mouse may be: it counts half
 * steps from the top left corner, so the middle of a square is odd in x and y. With thin walls, spots are our cells.
 */
export class Squares {
  readonly width: number
  readonly height: number
  readonly isThinWalled: boolean
  private readonly maze: Maze

  constructor(maze: Maze, isThinWalled: boolean) {
    this.maze = maze
    this.isThinWalled = isThinWalled
    this.width = isThinWalled ? (maze.width - 1) / 2 : maze.width
    this.height = isThinWalled ? (maze.height - 1) / 2 : maze.height
  }

  /** Our cell for a square, or null outside the maze. */
  cellOf({ x, y }: Position): Position | null {
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return null
    return this.cellAt({ x: 2 * x + 1, y: 2 * (this.height - y) - 1 })
  }

  /** The cells of the one, two or four squares in the middle. */
  middleCells(): Position[] {
    const middles = (side: number): number[] => (side % 2 === 0 ? [side / 2 - 1, side / 2] : [(side - 1) / 2])
    return middles(this.height).flatMap((y) => middles(this.width).map((x) => this.cellOf({ x, y }) as Position))
  }

  /** The middle of a cell's square. A gap in a thin wall belongs to a square beside it. */
  spotOf({ x, y }: Position): Position {
    if (!this.isThinWalled) return { x: 2 * x + 1, y: 2 * y + 1 }
    return { x: Math.min(x | 1, 2 * this.width - 1), y: Math.min(y | 1, 2 * this.height - 1) }
  }

  /** Without thin walls, a spot between two cells gives the one to the east or south. */
  cellAt(spot: Position): Position {
    return this.isThinWalled ? spot : { x: spot.x >> 1, y: spot.y >> 1 }
  }

  /** How many half steps a mouse can go from this spot, up to `most`. Two directions make a diagonal. */
  clearAhead(from: Position, way: readonly Direction[], most: number): number {
    let spot = from
    for (let halfSteps = 0; halfSteps < most; halfSteps++) {
      for (const direction of way) spot = Direction.getNeighbor(direction, spot)
      if (!this.isFree(spot)) return halfSteps
    }
    return most
  }

  /** The border and the posts stop a mouse, even where a file leaves them out. */
  private isFree({ x, y }: Position): boolean {
    if (x <= 0 || y <= 0 || x >= 2 * this.width || y >= 2 * this.height) return false
    if (x % 2 === 0 && y % 2 === 0) return false
    if (this.isThinWalled) return this.maze.isPassable(x, y)
    return this.maze.isPassable(x >> 1, y >> 1) && this.maze.isPassable((x - 1) >> 1, (y - 1) >> 1)
  }
}
