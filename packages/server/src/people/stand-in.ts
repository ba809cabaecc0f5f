import type { RoomEvent } from '@mazemates/protocol/events'
import { knowsMatches } from '@mazemates/protocol/features'
import { liveMatch } from '@mazemates/protocol/match/state'
import { isOwner, type Role, type Seat } from '@mazemates/protocol/people/seat'
import { findSeat, type RoomState } from '@mazemates/protocol/state'
import type { Change } from '../room/command.ts'
import type { Scheduler } from '../room/scheduler.ts'
import { HOST_WAIT_MS } from './presence.ts'

/** A role that is given for good ends any standing in. */
export function roleChange(seat: number, role: Role): RoomEvent {
  return { type: 'seat-changed', seat, changes: { role, standIn: false } }
}

const stepDown = ({ id }: Seat): RoomEvent => roleChange(id, 'player')

interface StandInNeeds {
  readonly state: RoomState
  readonly scheduler: Scheduler
  readonly presence: { readonly longestPresentFirst: ReadonlySet<number> }
  commit(change: Change): Promise<void>
}

/** While no host is here, the longest-present player stands in until an owner is back. Under "Only I lead" nobody does. */
export class StandIns {
  private cancelWait: (() => void) | null = null

  constructor(private readonly needs: StandInNeeds) {}

  observe(event: RoomEvent): void {
    if (event.type !== 'presence-changed' && event.type !== 'seat-added' && event.type !== 'seat-changed') return
    const hosts = this.needs.state.seats.filter((seat) => seat.role === 'host')
    // A room that its host has yet to open has not lost one.
    if (hosts.length === 0) return

    const hostLeft =
      event.type === 'presence-changed' &&
      hosts.some((host) => host.id === event.seat) &&
      hosts.every((host) => host.presence === 'gone')
    if (hostLeft || hosts.some((host) => host.presence === 'here')) {
      this.cancelWait?.()
      this.cancelWait = null
      if (hostLeft || hosts.some((host) => host.standIn)) this.settle(hostLeft)
    } else {
      this.cancelWait ??= this.needs.scheduler.after(HOST_WAIT_MS, () => {
        this.cancelWait = null
        this.settle(true)
      })
    }
  }

  private settle(mayPromote: boolean): void {
    void this.needs.scheduler.inTurnIfOpen(() => this.needs.commit({ events: this.changes(mayPromote) }))
  }

  private changes(mayPromote: boolean): RoomEvent[] {
    const { state, presence } = this.needs
    const standIns = state.seats.filter((seat) => seat.standIn)
    const hostsHere = state.seats.filter((seat) => seat.role === 'host' && seat.presence === 'here')
    if (state.settings.onlyHostLeads || hostsHere.some(isOwner)) return standIns.map(stepDown)
    // A program that cannot see a match could neither resume nor end it, so it gives way to someone who can.
    const canRun = ({ missing }: Seat): boolean => !liveMatch(state) || knowsMatches(missing)
    if (hostsHere.length > 0 ? hostsHere.some(canRun) : !mayPromote) return []

    const players = [...presence.longestPresentFirst]
      .flatMap((id) => findSeat(state, id) ?? [])
      .filter((seat) => seat.role === 'player' && seat.presence === 'here')
    const heir = players.find(canRun) ?? (hostsHere.length === 0 && players[0])
    if (!heir) return []
    return [
      { type: 'seat-changed', seat: heir.id, changes: { role: 'host', standIn: true } },
      ...standIns.map(stepDown),
    ]
  }
}
