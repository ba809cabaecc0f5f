import type { Rectangle } from '@mazemates/model/rectangle'

/** Adds a rectangle with round corners to a path, as `roundRect` does from Safari 16 on. */
export function traceRoundedRect(path: CanvasPath, { x, y, width, height }: Rectangle, corner: number): void {
  const radius = Math.max(0, Math.min(corner, width / 2, height / 2))
  const [right, bottom] = [x + width, y + height]
  path.moveTo(x + radius, y)
  path.arcTo(right, y, right, bottom, radius)
  path.arcTo(right, bottom, x, bottom, radius)
  path.arcTo(x, bottom, x, y, radius)
  path.arcTo(x, y, right, y, radius)
  path.closePath()
}
