import { type Refusal, refuse } from '@mazemates/protocol/answer'
import type { RoomEvent } from '@mazemates/protocol/events'
import type { LinkKind } from '@mazemates/protocol/links'
import type { Tick } from '@mazemates/protocol/messages'
import type { Seat } from '@mazemates/protocol/people/seat'
import { findSeat } from '@mazemates/protocol/state'
import type { Access } from '../store/store.ts'
import type { Room } from './room.ts'
import type { Link } from './services.ts'
import { bestLinkOf, snapshotFor, type View, viewOf } from './view.ts'

/** What a link's last snapshot was made for. When any of it changes, the link needs a new one. */
interface Viewer {
  readonly seat: number
  readonly view: View
  readonly bestLink: LinkKind
  readonly access: Access
}

/** A room's connections, and what each is sent. */
export class Audience {
  private readonly room: Room
  private readonly viewers = new Map<Link, Viewer>()
  private seq = 0

  constructor(room: Room) {
    this.room = room
  }

  get size(): number {
    return this.viewers.size
  }

  has(link: Link): boolean {
    return this.viewers.has(link)
  }

  linksOf(seat: number): Link[] {
    return [...this.viewers].filter(([, viewer]) => viewer.seat === seat).map(([link]) => link)
  }

  each(view: View, visit: (link: Link, seat: number) => void): void {
    for (const [link, viewer] of this.viewers) if (viewer.view === view) visit(link, viewer.seat)
  }

  /** Only those who see the whole room get it. */
  sendTick(tick: Tick): void {
    this.each('whole', (link) => link.sendTick(tick))
  }

  add(link: Link, seat: Seat): void {
    this.room.ticker.flush()
    this.show(link, seat, [])
  }

  remove(link: Link): void {
    this.viewers.delete(link)
    if (this.viewers.size === 0) this.room.rooms.unloadWhenIdle(this.room)
  }

  /** Sends events that have been applied. */
  tell(events: readonly RoomEvent[]): void {
    const { state, access } = this.room
    this.seq++
    for (const [link, viewer] of this.viewers) {
      const seat = findSeat(state, viewer.seat)
      if (!seat) {
        this.remove(link)
        link.close(refuse('removed', 'The host has removed you from this room.'))
      } else if (
        viewer.view !== viewOf(state, seat.id) ||
        viewer.bestLink !== bestLinkOf(state, seat) ||
        viewer.access !== access
      ) {
        this.show(link, seat, events)
      } else {
        link.send('events', this.seq, events)
      }
    }
  }

  closeAll(reason?: Refusal): void {
    const links = [...this.viewers.keys()]
    this.viewers.clear()
    for (const link of links) link.close(reason)
  }

  private show(link: Link, seat: Seat, news: readonly RoomEvent[]): void {
    const view = viewOf(this.room.state, seat.id)
    this.viewers.set(link, {
      seat: seat.id,
      view,
      bestLink: bestLinkOf(this.room.state, seat),
      access: this.room.access,
    })
    link.send('snapshot', snapshotFor(this.room, seat, this.seq, news))
  }
}
