import { CLOSED, type Maze, type Size } from '../maze.ts'
import type { Position } from '../position.ts'

/** The outermost cells' indices, clockwise from the top left. Both sides must be 2 or more. */
export function borderOf({ width, height }: Size): number[] {
  const border: number[] = []
  for (let x = 0; x < width - 1; x++) border.push(x)
  for (let y = 0; y < height - 1; y++) border.push(y * width + width - 1)
  for (let x = width - 1; x > 0; x--) border.push((height - 1) * width + x)
  for (let y = height - 1; y > 0; y--) border.push(y * width)
  return border
}

/** The middle of each opening in the outer wall, in reading order. Null if the border is not mostly wall. */
export function gapsInBorder(maze: Maze): Position[] | null {
  if (maze.width < 3 || maze.height < 3) return null
  const border = borderOf(maze)
  const isWall = (index: number): boolean => maze.cells[index] === CLOSED
  if (border.filter(isWall).length * 2 <= border.length) return null
  const firstWall = border.findIndex(isWall)
  const middles: number[] = []
  let gap: number[] = []
  for (let step = 1; step <= border.length; step++) {
    const index = border[(firstWall + step) % border.length]
    if (!isWall(index)) {
      gap.push(index)
    } else if (gap.length > 0) {
      middles.push(gap[gap.length >> 1])
      gap = []
    }
  }
  return middles.sort((a, b) => a - b).map((index) => maze.positionOf(index))
}
