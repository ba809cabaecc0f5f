import type { Position } from '@mazemates/model/position'
import { movesTo } from './course.ts'
import { isWatcher } from './game.ts'

/** For one room: when each move was made, and how many of them each watcher has seen. */
export class Tally {
  /** Moves that some watcher has yet to see, counted once for each. */
  outstanding = 0
  private readonly madeAt: number[][]
  private readonly seen: Int32Array

  constructor(
    private readonly size: number,
    private readonly onDelay: (ms: number, madeAt: number) => void,
  ) {
    this.madeAt = Array.from({ length: size }, () => [])
    this.seen = new Int32Array(size * size)
  }

  /** Gives the number of this move on the course. */
  make(mover: number, now: number): number {
    this.outstanding += isWatcher(mover, this.size) ? 1 : 2
    return this.madeAt[mover].push(now) - 1
  }

  /** A position stands for every move that leads to it, since a state patch may cover several. */
  see(watcher: number, mover: number, at: Position, now: number): void {
    const slot = watcher * this.size + mover
    const moves = movesTo(at)
    if (moves < this.seen[slot] || moves > this.madeAt[mover].length) {
      throw new Error(`Player ${watcher} sees player ${mover} at ${at.x},${at.y}, where they cannot be.`)
    }
    for (; this.seen[slot] < moves; this.outstanding--) {
      const madeAt = this.madeAt[mover][this.seen[slot]++]
      this.onDelay(now - madeAt, madeAt)
    }
  }
}
