import type { Clock } from '@mazemates/protocol/clock'
import type { RoomEvent } from '@mazemates/protocol/events'
import type { Feature } from '@mazemates/protocol/features'
import type { Presence } from '@mazemates/protocol/people/seat'
import { findSeat, type RoomState } from '@mazemates/protocol/state'
import type { Audience } from '../room/audience.ts'

/** A locked phone is away for this long before it counts as gone. Either way it gets its seat back. */
export const AWAY_MS = 5 * 60_000

interface PresenceNeeds {
  readonly state: RoomState
  readonly clock: Clock
  readonly audience: Pick<Audience, 'viewersOf'>
  publish(events: readonly RoomEvent[]): void
}

/** Keeps track of who is here, who is away, and who came first. */
export class PresenceTracker {
  /** The seats that are here or away. Being away does not lose one's place. */
  readonly longestPresentFirst = new Set<number>()
  private readonly awayTimers = new Map<number, () => void>()

  constructor(private readonly needs: PresenceNeeds) {}

  /** Call it before the new connection joins the audience. */
  arrive(seat: number, missing: readonly Feature[]): void {
    this.longestPresentFirst.add(seat)
    this.setPresence(seat, 'here', [{ missing }, ...this.needs.audience.viewersOf(seat)])
  }

  /** Call it once the connection has left the audience. */
  leave(seat: number, forGood: boolean): void {
    const others = this.needs.audience.viewersOf(seat)
    this.setPresence(seat, others.length > 0 ? 'here' : forGood ? 'gone' : 'away', others)
  }

  private setPresence(id: number, presence: Presence, connections: readonly { missing: readonly Feature[] }[]): void {
    const { state, clock, publish } = this.needs
    this.awayTimers.get(id)?.()
    this.awayTimers.delete(id)
    if (presence === 'away')
      this.awayTimers.set(
        id,
        clock.after(AWAY_MS, () => this.leave(id, true)),
      )
    if (presence === 'gone') this.longestPresentFirst.delete(id)

    const seat = findSeat(state, id)
    const missingBefore = seat?.missing ?? []
    // A seat lacks a feature only if all its connections do. With no connection left, it lacks what it did before.
    const [first = missingBefore, ...others] = connections.map(({ missing }) => missing)
    const missing = first.filter((feature) => others.every((other) => other.includes(feature)))
    if (!seat || (seat.presence === presence && missing.join() === missingBefore.join())) return
    publish([{ type: 'presence-changed', seat: id, presence, ...(missing.length > 0 && { missing }) }])
  }
}
