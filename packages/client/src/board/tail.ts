import { Position } from '@mazemates/model/position'

/** In cells. */
const SPACING = 1 / 8
const LIFE_MS = 600
/** In cells. A figure that has come farther than this in one frame leaves no tail along the way. */
const LONGEST_STRIDE = 1

interface Print extends Position {
  /** From 1, just made, to 0. */
  life: number
}

/** The prints that a running figure has just left behind it. */
export class Tail {
  prints: Print[] = []
  private last: Position | null = null

  /** Returns whether any prints are left. */
  follow(point: Position, elapsed: number): boolean {
    if (!this.last || Position.distance(this.last, point) > LONGEST_STRIDE) this.last = point
    const from = this.last
    const distance = Math.hypot(point.x - from.x, point.y - from.y)
    for (const print of this.prints) print.life -= elapsed / LIFE_MS
    for (let gone = SPACING; gone <= distance; gone += SPACING) {
      const share = gone / distance
      this.last = { x: from.x + (point.x - from.x) * share, y: from.y + (point.y - from.y) * share }
      this.prints.push({ ...this.last, life: 1 - (elapsed / LIFE_MS) * (1 - share / 2) })
    }
    this.prints = this.prints.filter(({ life }) => life > 0)
    return this.prints.length > 0
  }
}
