import type { Clock } from '@mazemates/protocol/clock'
import type { RoomEvent } from '@mazemates/protocol/events'
import type { Feature } from '@mazemates/protocol/features'
import type { Presence } from '@mazemates/protocol/people/seat'
import { findSeat, type RoomState } from '@mazemates/protocol/state'
import type { Audience } from '../room/audience.ts'

/** A locked phone is away for this long before it counts as gone. Either way it gets its seat back. */
export const AWAY_MS = 5 * 60_000

/** A lost connection may be only a reload, so for this long a race does not start without that player. */
const RELOAD_MS = 10_000
/** The same for a host. After it, a player stands in. */
export const HOST_WAIT_MS = 30_000

interface PresenceNeeds {
  readonly state: RoomState
  readonly clock: Clock
  readonly audience: Pick<Audience, 'viewersOf'>
  publish(events: readonly RoomEvent[]): void
}

export type Absences = Pick<PresenceTracker, 'absentMs' | 'reloadWaitMs'>

/** Keeps track of who is here, who came first, and since when the others have been missing. */
export class PresenceTracker {
  /** The seats that are here or away. Being away does not lose one's place. */
  readonly longestPresentFirst = new Set<number>()
  private readonly leftAt = new Map<number, number>()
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

  /** For a seat that is not here. One that left before the room was loaded has been absent longest. */
  absentMs(seat: number): number {
    return this.needs.clock.now() - (this.leftAt.get(seat) ?? 0)
  }

  /** How much longer some player may be only reloading. */
  reloadWaitMs(): number {
    const away = this.needs.state.seats.filter(({ role, presence }) => presence === 'away' && role !== 'spectator')
    return Math.max(0, ...away.map(({ id, role }) => (role === 'host' ? HOST_WAIT_MS : RELOAD_MS) - this.absentMs(id)))
  }

  observe(event: RoomEvent): void {
    if (event.type !== 'presence-changed' && event.type !== 'seat-removed') return
    const { clock } = this.needs
    const { seat } = event
    const presence = event.type === 'seat-removed' ? null : event.presence
    this.awayTimers.get(seat)?.()
    this.awayTimers.delete(seat)
    if (presence === 'away') {
      const cancel = clock.after(AWAY_MS, () => this.leave(seat, true))
      this.awayTimers.set(seat, cancel)
    }
    if (presence === 'gone' || !presence) this.longestPresentFirst.delete(seat)
    if (presence === 'here' || !presence) this.leftAt.delete(seat)
    else if (!this.leftAt.has(seat)) this.leftAt.set(seat, clock.now())
  }

  private setPresence(id: number, presence: Presence, connections: readonly { missing: readonly Feature[] }[]): void {
    const { state, publish } = this.needs
    const seat = findSeat(state, id)
    const missingBefore = seat?.missing ?? []
    // A seat lacks a feature only if all its connections do. With no connection left, it lacks what it did before.
    const [first = missingBefore, ...others] = connections.map(({ missing }) => missing)
    const missing = first.filter((feature) => others.every((other) => other.includes(feature)))
    if (!seat || (seat.presence === presence && missing.join() === missingBefore.join())) return
    publish([{ type: 'presence-changed', seat: id, presence, ...(missing.length > 0 && { missing }) }])
  }
}
