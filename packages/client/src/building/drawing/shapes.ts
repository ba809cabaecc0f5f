import type { Size } from '@mazemates/model/maze'
import type { Position } from '@mazemates/model/position'
import type { Rectangle } from '@mazemates/model/rectangle'

/** The cells nearest to a straight line, both ends included. It never steps diagonally, so an explorer can walk it. */
export function lineBetween(from: Position, to: Position): Position[] {
  const across = Math.abs(to.x - from.x)
  const down = Math.abs(to.y - from.y)
  const cells = [from]
  for (let x = 0, y = 0; x < across || y < down; ) {
    // Step across whichever cell border the line crosses first.
    if ((2 * x + 1) * down < (2 * y + 1) * across) x++
    else y++
    cells.push({ x: from.x + x * Math.sign(to.x - from.x), y: from.y + y * Math.sign(to.y - from.y) })
  }
  return cells
}

export function rectangleBetween(a: Position, b: Position): Rectangle {
  return {
    x: Math.min(a.x, b.x),
    y: Math.min(a.y, b.y),
    width: Math.abs(a.x - b.x) + 1,
    height: Math.abs(a.y - b.y) + 1,
  }
}

export function nearestInside({ x, y }: Position, { width, height }: Size): Position {
  return { x: Math.max(0, Math.min(width - 1, x)), y: Math.max(0, Math.min(height - 1, y)) }
}
