import type { Position } from '@mazemates/model/position'
import type { Clock } from '@mazemates/protocol/clock'

/** However many play, a room passes on at most this many moves of cursors a second. */
const MOVES_PER_SECOND = 200

/** Thins out the racers' cursors while traps are placed. The last place of each always gets through. */
export class Cursors {
  /** The seats whose last move was passed on too lately for another, each with the place that waits, if one does. */
  private readonly resting = new Map<number, { at: Position | null } | null>()

  constructor(
    private readonly clock: Clock,
    private readonly pass: (seat: number, at: Position | null) => void,
  ) {}

  move(seat: number, at: Position | null, racerCount: number): void {
    if (this.resting.has(seat)) {
      this.resting.set(seat, { at })
      return
    }
    this.pass(seat, at)
    this.resting.set(seat, null)
    this.clock.after((1000 * racerCount) / MOVES_PER_SECOND, () => {
      const waiting = this.resting.get(seat)
      this.resting.delete(seat)
      if (waiting) this.move(seat, waiting.at, racerCount)
    })
  }
}
