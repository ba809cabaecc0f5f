import type { Clock } from '@mazemates/protocol/clock'
import type { RoomEvent } from '@mazemates/protocol/events'
import type { Feature } from '@mazemates/protocol/features'
import type { Presence } from '@mazemates/protocol/people/seat'
import { findSeat, type RoomState } from '@mazemates/protocol/state'

/** A locked phone is away for this long before it counts as gone. Either way it gets its seat back. */
export const AWAY_MS = 5 * 60_000

type Missing = readonly Feature[]

export interface SeatConnections {
  viewersOf(seat: number): readonly { readonly missing: Missing }[]
}

interface PresenceNeeds {
  readonly state: RoomState
  readonly clock: Clock
  readonly audience: SeatConnections
  publish(events: readonly RoomEvent[]): void
}

/** Keeps track of who is here, who is away, and who came first. */
export class PresenceTracker {
  /** Longest present first. Being away does not lose one's place. */
  private readonly present = new Set<number>()
  private readonly awayTimers = new Map<number, () => void>()

  constructor(private readonly needs: PresenceNeeds) {}

  get longestPresentFirst(): number[] {
    return [...this.present]
  }

  /** Call it before the new connection joins the audience. */
  arrive(seat: number, missing: Missing): void {
    this.present.add(seat)
    this.show(seat, 'here', [missing, ...this.missingOf(seat)])
  }

  /** Call it once the connection has left the audience. */
  leave(seat: number, forGood: boolean): void {
    const others = this.missingOf(seat)
    if (others.length > 0) {
      this.show(seat, 'here', others)
    } else if (forGood) {
      this.present.delete(seat)
      this.show(seat, 'gone', [])
    } else {
      this.show(seat, 'away', [])
      const cancel = this.needs.clock.after(AWAY_MS, () => this.leave(seat, true))
      this.awayTimers.set(seat, cancel)
    }
  }

  private missingOf(seat: number): Missing[] {
    return this.needs.audience.viewersOf(seat).map(({ missing }) => missing)
  }

  /** A seat lacks a feature only if all its connections do. */
  private show(id: number, presence: Presence, [first = [], ...others]: readonly Missing[]): void {
    this.awayTimers.get(id)?.()
    this.awayTimers.delete(id)
    const seat = findSeat(this.needs.state, id)
    const missing = first.filter((feature) => others.every((other) => other.includes(feature)))
    if (!seat || (seat.presence === presence && missing.join() === (seat.missing ?? []).join())) return
    this.needs.publish([{ type: 'presence-changed', seat: id, presence, ...(missing.length > 0 && { missing }) }])
  }
}
