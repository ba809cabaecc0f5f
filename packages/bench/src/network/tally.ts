import type { Position } from '@mazemates/model/position'
import { movesTo } from './course.ts'

/** For one room: when each move was made, and how many of them each other player has seen. */
export class Tally {
  /** Moves that some receiver has yet to see, counted once for each. */
  outstanding = 0
  private readonly madeAt: number[][]
  private readonly seen: Int32Array

  constructor(
    private readonly size: number,
    private readonly onDelay: (ms: number) => void,
  ) {
    this.madeAt = Array.from({ length: size }, () => [])
    this.seen = new Int32Array(size * size)
  }

  /** Gives the number of this move on the course. */
  make(mover: number, now: number): number {
    this.outstanding += this.size - 1
    return this.madeAt[mover].push(now) - 1
  }

  /** A position stands for every move that leads to it, since a state patch may cover several. */
  see(receiver: number, mover: number, at: Position, now: number): void {
    const slot = receiver * this.size + mover
    const moves = movesTo(at)
    if (moves < this.seen[slot] || moves > this.madeAt[mover].length) {
      throw new Error(`Player ${receiver} sees player ${mover} at ${at.x},${at.y}, where they cannot be.`)
    }
    for (; this.seen[slot] < moves; this.outstanding--) this.onDelay(now - this.madeAt[mover][this.seen[slot]++])
  }
}
