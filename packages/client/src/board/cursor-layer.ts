import { Position } from '@mazemates/model/position'
import { toCanvas } from './camera.ts'
import type { Frame } from './frame-loop.ts'
import { ease } from './glide.ts'
import type { BoardCursor } from './scene.ts'
import type { Stage } from './stage.ts'
import { labelStamp, pointerStamp } from './stamps.ts'
import { cssColor } from './theme.ts'

/** Other people's pointers, which glide from one reported position to the next. */
export class CursorLayer {
  private points = new Map<BoardCursor['id'], Position>()

  /** Returns whether any cursor has further to go. */
  draw(stage: Stage, frame: Frame, cursors: readonly BoardCursor[]): boolean {
    const before = this.points
    this.points = new Map()
    let moving = false
    for (const cursor of cursors) {
      const from = before.get(cursor.id) ?? cursor
      const point = { x: ease(from.x, cursor.x, frame.elapsed), y: ease(from.y, cursor.y, frame.elapsed) }
      this.points.set(cursor.id, point)
      moving ||= !Position.equals(point, cursor)
      const tip = toCanvas(frame, point)
      const color = cssColor(frame.theme, cursor.color)
      const label = labelStamp(frame, cursor.name, color)
      stage.stamp(pointerStamp(frame.ratio, color), tip)
      stage.stamp(label, { x: tip.x + 11 * frame.ratio + label.width / 2, y: tip.y + 21 * frame.ratio })
    }
    return moving
  }
}
