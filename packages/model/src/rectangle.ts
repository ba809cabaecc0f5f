import type { Size } from './maze.ts'
import type { Position } from './position.ts'

/** Its position is its top left corner. */
export interface Rectangle extends Position, Size {}

/** The part that lies in a maze of this size. If there is none, its width or height is 0 or less. */
export function clip(area: Rectangle, { width, height }: Size): Rectangle {
  const x = Math.max(0, area.x)
  const y = Math.max(0, area.y)
  return { x, y, width: Math.min(width, area.x + area.width) - x, height: Math.min(height, area.y + area.height) - y }
}
