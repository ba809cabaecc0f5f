import type { Maze } from '@mazemates/model/maze'
import { Position } from '@mazemates/model/position'
import { stepMsOnto } from '@mazemates/model/step'

/** In steps. An explorer that has moved farther than this jumps to its new cell. */
const LONGEST_GLIDE = 12
/** With more steps than this left to show, a glide speeds up, so that it stays close to the real position. */
const UNHURRIED_STEPS = 1.5

/** The cells after `from` on a shortest walk to `to`, or null if there is no short one. */
function corridor(maze: Maze, from: Position, to: Position): Position[] | null {
  if (Position.isAdjacent(from, to)) return [to]
  if (Position.distance(from, to) > LONGEST_GLIDE) return null
  const seen = new Set([maze.indexOf(from)])
  const walks: Position[][] = [[from]]
  for (const walk of walks) {
    const end = walk[walk.length - 1]
    if (Position.equals(end, to)) return walk.slice(1)
    if (walk.length > LONGEST_GLIDE) continue
    for (const next of maze.exitsOf(maze.indexOf(end))) {
      if (seen.has(next)) continue
      seen.add(next)
      walks.push([...walk, maze.positionOf(next)])
    }
  }
  return null
}

/** Moves `value` most of the way to `target` in about 100 ms, and snaps to it once the gap is too small to see. */
export function ease(value: number, target: number, elapsed: number): number {
  const gap = (target - value) * Math.exp(-elapsed / 40)
  return Math.abs(gap) < 0.005 ? target : target - gap
}

/** Where an explorer is drawn, on its way to the cell where it really is. */
export class Glide {
  point: Position
  /** The cells still to reach, each with the time that the step onto it takes. */
  private ahead: { readonly cell: Position; readonly ms: number }[] = []

  constructor(private cell: Position) {
    this.point = cell
  }

  get isMoving(): boolean {
    return this.ahead.length > 0
  }

  moveTo(cell: Position, maze: Maze, floorMs?: number): 'stayed' | 'walked' | 'jumped' {
    if (Position.equals(cell, this.cell)) return 'stayed'
    const steps = corridor(maze, this.cell, cell)
    this.cell = cell
    if (steps && this.ahead.length <= 2 * LONGEST_GLIDE) {
      for (const next of steps) this.ahead.push({ cell: next, ms: stepMsOnto(maze, maze.indexOf(next), floorMs) })
      return 'walked'
    }
    this.point = cell
    this.ahead = []
    return 'jumped'
  }

  advance(elapsed: number): void {
    if (!this.isMoving) return
    const backlog = this.distanceToNext() + this.ahead.length - 1
    let timeLeft = elapsed * Math.max(1, backlog / UNHURRIED_STEPS)
    while (this.isMoving) {
      const { cell, ms } = this.ahead[0]
      const msToCell = this.distanceToNext() * ms
      if (timeLeft < msToCell) {
        const { x, y } = this.point
        const stride = timeLeft / ms
        this.point = { x: x + Math.sign(cell.x - x) * stride, y: y + Math.sign(cell.y - y) * stride }
        return
      }
      timeLeft -= msToCell
      this.point = cell
      this.ahead.shift()
    }
  }

  private distanceToNext(): number {
    return Position.distance(this.point, this.ahead[0].cell)
  }
}
