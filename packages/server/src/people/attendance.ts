import type { Presence } from '@mazemates/protocol/people/seat'
import { findSeat } from '@mazemates/protocol/state'
import type { Room } from '../room/room.ts'

/** A locked phone is away for this long before it counts as gone. Either way it gets its seat back. */
export const AWAY_MS = 5 * 60_000

/** Who is here, who is away, and who came first. */
export class Attendance {
  private readonly room: Room
  /** Longest present first. Being away does not lose one's place. */
  private readonly present = new Set<number>()
  private readonly awayTimers = new Map<number, () => void>()

  constructor(room: Room) {
    this.room = room
  }

  get longestPresentFirst(): number[] {
    return [...this.present]
  }

  arrive(seat: number): void {
    this.present.add(seat)
    this.show(seat, 'here')
  }

  leave(seat: number, forGood: boolean): void {
    if (this.room.audience.linksOf(seat).length > 0) return
    if (forGood) this.present.delete(seat)
    this.show(seat, forGood ? 'gone' : 'away')
    if (forGood) return
    this.awayTimers.set(
      seat,
      this.room.after(AWAY_MS, () => this.leave(seat, true)),
    )
  }

  private show(id: number, presence: Presence): void {
    this.awayTimers.get(id)?.()
    this.awayTimers.delete(id)
    const seat = findSeat(this.room.state, id)
    if (seat && seat.presence !== presence) this.room.publish([{ type: 'presence-changed', seat: id, presence }])
  }
}
