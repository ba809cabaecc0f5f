import { Position } from '@mazemates/model/position'
import { toCanvas } from './camera.ts'
import { ease } from './glide.ts'
import type { Look } from './look.ts'
import type { BoardCursor } from './scene.ts'
import type { Stage } from './stage.ts'
import { labelStamp, pointerStamp } from './stamps.ts'
import { cssColor } from './theme.ts'

/** Other people's pointers, which glide between the places that they are heard at. */
export class CursorLayer {
  private points = new Map<BoardCursor['id'], Position>()

  /** Returns whether any cursor has further to go. */
  draw(stage: Stage, look: Look, cursors: readonly BoardCursor[]): boolean {
    const before = this.points
    this.points = new Map()
    let moving = false
    for (const cursor of cursors) {
      const from = before.get(cursor.id) ?? cursor
      const point = { x: ease(from.x, cursor.x, look.elapsed), y: ease(from.y, cursor.y, look.elapsed) }
      this.points.set(cursor.id, point)
      moving ||= !Position.equals(point, cursor)
      const tip = toCanvas(look, point)
      const color = cssColor(look.theme, cursor.color)
      const label = labelStamp(look, cursor.name, color)
      stage.stamp(pointerStamp(look.ratio, color), tip)
      stage.stamp(label, { x: tip.x + 11 * look.ratio + label.width / 2, y: tip.y + 21 * look.ratio })
    }
    return moving
  }
}
