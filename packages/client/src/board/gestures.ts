import type { Direction } from '@mazemates/model/direction'
import { Position } from '@mazemates/model/position'
import type { BoardInput } from './scene.ts'

// In CSS pixels.
const TAP_SLOP = 8
const SWIPE_LENGTH = 22

/** What gestures act on. Its points are in CSS pixels, from the board's top left corner. */
export interface GestureTarget {
  input(): BoardInput
  cellAt(point: Position): Position
  inMaze(cell: Position): boolean
  panBy(dx: number, dy: number): void
  zoomBy(factor: number, anchor: Position): void
}

type Gesture =
  | { readonly kind: 'stroke'; cell: Position; input: Extract<BoardInput, { mode: 'stroke' }> }
  | { readonly kind: 'swipe'; from: Position; direction: Direction | null }
  | { readonly kind: 'tap'; readonly from: Position }
  | { readonly kind: 'camera' | 'dropped' }

/** Turns pointers going down, moving and going up into strokes, taps, swipes, pans and pinches. */
export class Gestures {
  private readonly pointers = new Map<number, Position>()
  private gesture: Gesture = { kind: 'dropped' }

  constructor(private readonly target: GestureTarget) {}

  /** If `pans` is true, this pointer moves the camera in any input mode. */
  down(event: PointerEvent, point: Position, pans: boolean): void {
    this.drop()
    this.pointers.set(event.pointerId, point)
    const input = this.target.input()
    const cell = this.target.cellAt(point)
    this.gesture = { kind: 'camera' }
    if (pans || this.pointers.size > 1) return
    if (input.mode === 'tap') this.gesture = { kind: 'tap', from: point }
    if (input.mode === 'swipe') this.gesture = { kind: 'swipe', from: point, direction: null }
    if (input.mode === 'stroke' && this.target.inMaze(cell)) {
      this.gesture = { kind: 'stroke', cell, input }
      input.onStart(cell, event)
    }
  }

  move(event: PointerEvent, point: Position): void {
    const last = this.pointers.get(event.pointerId)
    if (!last) return
    this.pointers.set(event.pointerId, point)
    const { gesture } = this
    if (gesture.kind === 'stroke') {
      const cell = this.target.cellAt(point)
      if (Position.equals(cell, gesture.cell)) return
      gesture.cell = cell
      gesture.input.onMove(cell, event)
    } else if (gesture.kind === 'swipe') {
      this.swipe(gesture, point)
    } else if (gesture.kind === 'tap' && distance(gesture.from, point) > TAP_SLOP) {
      this.gesture = { kind: 'camera' }
      this.moveCamera(event.pointerId, gesture.from, point)
    } else if (gesture.kind === 'camera') {
      this.moveCamera(event.pointerId, last, point)
    }
  }

  up(pointerId: number): void {
    if (!this.pointers.delete(pointerId) || this.pointers.size > 0) return
    const { gesture, target } = this
    const input = target.input()
    this.gesture = { kind: 'dropped' }
    if (gesture.kind === 'stroke') gesture.input.onEnd()
    if (gesture.kind === 'tap' && input.mode === 'tap' && target.inMaze(target.cellAt(gesture.from))) {
      input.onTap(target.cellAt(gesture.from))
    }
  }

  /** Called when the browser cancels a pointer. */
  cancel(pointerId: number): void {
    if (this.pointers.delete(pointerId)) this.drop()
  }

  /** Ends the gesture without effect, though its pointers may still be down. */
  drop(): void {
    const { gesture } = this
    this.gesture = { kind: 'dropped' }
    if (gesture.kind === 'stroke') gesture.input.onCancel()
  }

  /** A stroke in progress switches to the new handlers, or is dropped if the mode has changed. */
  inputChanged(): void {
    if (this.gesture.kind !== 'stroke') return
    const input = this.target.input()
    if (input.mode === 'stroke') this.gesture.input = input
    else this.drop()
  }

  private swipe(gesture: Extract<Gesture, { kind: 'swipe' }>, point: Position): void {
    if (distance(gesture.from, point) < SWIPE_LENGTH) return
    const dx = point.x - gesture.from.x
    const dy = point.y - gesture.from.y
    const [sideways, upright] = [dx > 0 ? 'EAST' : 'WEST', dy > 0 ? 'SOUTH' : 'NORTH'] as const
    const direction = Math.abs(dx) > Math.abs(dy) ? sideways : upright
    const isClear = Math.max(Math.abs(dx), Math.abs(dy)) > 2 * Math.min(Math.abs(dx), Math.abs(dy))
    gesture.from = point
    // A thumb moves in an arc, so a second swipe in one touch has to be a clear turn.
    if (direction === gesture.direction || (gesture.direction && !isClear)) return
    gesture.direction = direction
    const input = this.target.input()
    if (input.mode === 'swipe') input.onSwipe(direction)
  }

  private moveCamera(pointerId: number, from: Position, to: Position): void {
    const other = [...this.pointers].find(([id]) => id !== pointerId)?.[1]
    const share = 1 / this.pointers.size
    this.target.panBy((to.x - from.x) * share, (to.y - from.y) * share)
    if (this.pointers.size !== 2 || !other) return
    const between = { x: (to.x + other.x) / 2, y: (to.y + other.y) / 2 }
    this.target.zoomBy(Math.max(1, distance(to, other)) / Math.max(1, distance(from, other)), between)
  }
}

function distance(a: Position, b: Position): number {
  return Math.hypot(a.x - b.x, a.y - b.y)
}
