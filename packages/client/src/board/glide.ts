import { DIRECTIONS, Direction } from '@mazemates/model/direction'
import type { Maze } from '@mazemates/model/maze'
import { Position } from '@mazemates/model/position'

const STEP_MS = 100
/** Farther than this is a jump. */
const LONGEST_GLIDE = 12
/** With more steps than this still to show, a glide hurries, so that it never trails far behind the truth. */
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
    for (const direction of DIRECTIONS) {
      const next = Direction.getNeighbor(direction, end)
      if (!maze.isPassable(next.x, next.y) || seen.has(maze.indexOf(next))) continue
      seen.add(maze.indexOf(next))
      walks.push([...walk, next])
    }
  }
  return null
}

/** Closes most of the gap to `target` in about 100 ms, and the rest once it is too small to see. */
export function ease(value: number, target: number, elapsed: number): number {
  const gap = (target - value) * Math.exp(-elapsed / 40)
  return Math.abs(gap) < 0.005 ? target : target - gap
}

/** Where an explorer is drawn, on its way to the cell where it really is. */
export class Glide {
  point: Position
  private ahead: Position[] = []

  constructor(private cell: Position) {
    this.point = cell
  }

  get isMoving(): boolean {
    return this.ahead.length > 0
  }

  moveTo(cell: Position, maze: Maze): 'stayed' | 'walked' | 'jumped' {
    if (Position.equals(cell, this.cell)) return 'stayed'
    const steps = corridor(maze, this.cell, cell)
    this.cell = cell
    if (steps && this.ahead.length <= 2 * LONGEST_GLIDE) {
      this.ahead.push(...steps)
      return 'walked'
    }
    this.point = cell
    this.ahead = []
    return 'jumped'
  }

  advance(elapsed: number): void {
    if (!this.isMoving) return
    const backlog = this.distanceToNext() + this.ahead.length - 1
    let stride = (elapsed / STEP_MS) * Math.max(1, backlog / UNHURRIED_STEPS)
    while (this.isMoving && stride >= this.distanceToNext()) {
      stride -= this.distanceToNext()
      this.point = this.ahead.shift() as Position
    }
    if (!this.isMoving) return
    const { point, ahead } = this
    this.point = {
      x: point.x + Math.sign(ahead[0].x - point.x) * stride,
      y: point.y + Math.sign(ahead[0].y - point.y) * stride,
    }
  }

  private distanceToNext(): number {
    return Position.distance(this.point, this.ahead[0])
  }
}
