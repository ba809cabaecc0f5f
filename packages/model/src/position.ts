/** `(0, 0)` is the top left cell, and north is `y - 1`. */
export interface Position {
  readonly x: number
  readonly y: number
}

export const Position = {
  equals(a: Position, b: Position): boolean {
    return a.x === b.x && a.y === b.y
  },

  /** Side by side. Diagonal cells are not adjacent. */
  isAdjacent(a: Position, b: Position): boolean {
    return Position.distance(a, b) === 1
  },

  /** The steps from one to the other if there were no walls. */
  distance(a: Position, b: Position): number {
    return Math.abs(a.x - b.x) + Math.abs(a.y - b.y)
  },
}

export function nameCell({ x, y }: Position): string {
  return `(${x}, ${y})`
}
