import type { Size } from '@mazemates/model/maze'
import type { Position } from '@mazemates/model/position'
import { nearestInside } from '../drawing/shapes.ts'

const ARROWS: Partial<Record<string, Position>> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
}
const LEAP = 10

/** Where this key takes a cursor, or null if it is no arrow. */
export function cellAfter({ key, altKey, ctrlKey }: KeyboardEvent, from: Position, size: Size): Position | null {
  const arrow = ARROWS[key]
  const stride = altKey || ctrlKey ? LEAP : 1
  return arrow ? nearestInside({ x: from.x + arrow.x * stride, y: from.y + arrow.y * stride }, size) : null
}
