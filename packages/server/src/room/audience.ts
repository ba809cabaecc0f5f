import type { AnyMove } from '@mazemates/model/move'
import { type Refusal, refuse } from '@mazemates/protocol/answer'
import type { PointerMessage } from '@mazemates/protocol/building/pointer'
import type { Clock } from '@mazemates/protocol/clock'
import type { RoomEvent } from '@mazemates/protocol/events'
import { type Feature, knowsReactions } from '@mazemates/protocol/features'
import { LIMITS } from '@mazemates/protocol/limits'
import type { Tick } from '@mazemates/protocol/messages'
import type { Reaction } from '@mazemates/protocol/people/reactions'
import type { Seat } from '@mazemates/protocol/people/seat'
import { whyNot } from '@mazemates/protocol/powers'
import { liveRound, phaseAt } from '@mazemates/protocol/race/state'
import { findSeat, type RoomState } from '@mazemates/protocol/state'
import type { LoadMeter } from '../moves/load-meter.ts'
import { TickBatcher } from '../moves/tick-batcher.ts'
import { ReactionGate } from '../people/reactions.ts'
import { Cursors } from '../race/cursors.ts'
import type { Runs } from '../race/run-tracker.ts'
import type { Access } from '../store/rows.ts'
import type { Connection, Services } from './services.ts'
import { eventsFor, isSameView, snapshotFor, type View, viewOf } from './view.ts'

export const REMOVED = refuse('removed', 'The host has removed you from this room.')
const LINK_REPLACED = refuse('removed', 'The host has replaced this link. With the new one you get your seat back.')
const OPEN_ELSEWHERE = refuse('full', 'You have opened this room in too many other places, so this one was closed.')
/** What fog holds back goes out with a later tick, or after this long without one. */
const SIGHTS_AGAIN_MS = 25

interface AudienceNeeds extends Pick<Services, 'release' | 'broadcast'> {
  readonly state: RoomState
  readonly clock: Clock
  readonly load: LoadMeter
  readonly runs: Runs
  access(): Access
  /** Whether the link that this seat came by has been replaced. */
  isRevoked(seat: number): boolean
  onEmpty(): void
}

interface Viewer {
  readonly seat: number
  /** From the handshake. It is the same when a page reconnects. */
  readonly client: string
  /** The server's features that this connection lacks. */
  readonly missing: readonly Feature[]
  /** The view that its last snapshot was made for. */
  readonly view: View
}

/** A room's connections, and all that they are sent. */
export class Audience {
  private readonly viewers = new Map<Connection, Viewer>()
  private readonly ticks: TickBatcher
  private readonly cursors: Cursors
  private readonly reactions: ReactionGate
  private seq = 0
  private cancelSights: (() => void) | null = null

  constructor(private readonly needs: AudienceNeeds) {
    this.ticks = new TickBatcher(needs.clock, needs.load, (tick) => this.sendTick(tick))
    this.reactions = new ReactionGate(needs.state, needs.clock)
    this.cursors = new Cursors(needs.clock, (seat, at) => {
      if (phaseAt(needs.state, needs.clock.now()) === 'preparing') this.ticks.addPointer(seat, { at }, this.size)
    })
  }

  get size(): number {
    return this.viewers.size
  }

  /** Undefined once the connection has left the room. */
  viewOf(connection: Connection): View | undefined {
    return this.viewers.get(connection)?.view
  }

  viewersOf(seat: number): Viewer[] {
    return [...this.viewers.values()].filter((viewer) => viewer.seat === seat)
  }

  /** A seat that has all the connections it may loses one: a half-open one of the same page, or else its oldest. */
  add(connection: Connection, seat: Seat, client: string, missing: readonly Feature[]): void {
    const others = [...this.viewers].filter(([, viewer]) => viewer.seat === seat.id)
    if (others.length >= LIMITS.connectionsPerSeat) {
      const halfOpen = others.find(([, viewer]) => viewer.client === client)
      this.dismiss((halfOpen ?? others[0])[0], halfOpen ? undefined : OPEN_ELSEWHERE)
    }
    const view = viewOf(this.needs.state, this.needs.access(), seat, missing)
    this.show(connection, { seat: seat.id, client, missing, view }, [])
  }

  remove(connection: Connection): void {
    this.viewers.delete(connection)
    if (this.viewers.size === 0) this.needs.onEmpty()
  }

  /** Sends events that have been applied, or a snapshot in their place where they change what a connection may see. */
  tell(events: readonly RoomEvent[]): void {
    const { state, access, isRevoked } = this.needs
    this.seq++
    const toldAll: Connection[] = []
    for (const [connection, viewer] of this.viewers) {
      const seat = findSeat(state, viewer.seat)
      if (!seat || (viewer.view.access !== access() && isRevoked(seat.id))) {
        this.dismiss(connection, seat ? LINK_REPLACED : REMOVED)
        continue
      }
      const view = viewOf(state, access(), seat, viewer.missing)
      const told = eventsFor(view, events)
      if (!isSameView(view, viewer.view)) this.show(connection, { ...viewer, view }, events)
      else if (told.length < events.length) this.inOrder(connection).send('events', this.seq, told)
      else toldAll.push(this.inOrder(connection))
    }
    this.needs.broadcast(toldAll, 'events', this.seq, events)
  }

  tellMove(seat: number, move: AnyMove): void {
    this.ticks.addMove(seat, move, this.size)
  }

  tellPointer(seatId: number, message: PointerMessage): void {
    const { state } = this.needs
    const seat = findSeat(state, seatId)
    if (!seat || whyNot(state, seat, 'play')) return
    const { at, view, follows } = message
    const racers = liveRound(state)?.racers
    if (!racers) this.ticks.addPointer(seatId, whyNot(state, seat, 'edit') ? { at, view, follows } : message, this.size)
    // In a round a pointer could show someone the way. Only racers' cursors pass, and only while they place traps.
    else if (at !== undefined && racers.includes(seatId)) this.cursors.move(seatId, at, racers.length)
  }

  /** Returns why it was dropped, if it was. */
  tellReaction(seat: number, reaction: Reaction): Refusal | null {
    const refusal = this.reactions.admit(seat)
    if (refusal) return refusal
    for (const [connection, { missing }] of this.viewers) {
      if (knowsReactions(missing)) connection.send('reaction', seat, reaction)
    }
    return null
  }

  refuseMove(connection: Connection, n: number, refusal: Refusal): void {
    this.inOrder(connection).send('move-refused', n, refusal)
  }

  /** The tick goes to those who see the whole maze. Each racer in fog gets their own news in its place. */
  sendTick(tick: Tick): void {
    this.sendSights()
    const seeWhole: Connection[] = []
    for (const [connection, { view }] of this.viewers) if (view.maze === 'whole') seeWhole.push(connection)
    this.needs.broadcast(seeWhole, 't', ...tick)
  }

  closeAll(reason?: Refusal): void {
    const connections = [...this.viewers.keys()]
    this.viewers.clear()
    for (const connection of connections) connection.close(reason)
  }

  private sendSights(): void {
    const { runs, clock } = this.needs
    if (!runs.fog) return
    const sights = runs.fog.takeNews(clock.now())
    for (const [connection, { seat, view }] of this.viewers) {
      const sight = view.maze === 'fog' && sights.get(seat)
      if (sight) connection.send('sight', sight)
    }
    this.cancelSights?.()
    this.cancelSights = runs.fog.isHoldingBack ? clock.after(SIGHTS_AGAIN_MS, () => this.sendSights()) : null
  }

  private dismiss(connection: Connection, reason?: Refusal): void {
    this.remove(connection)
    connection.close(reason)
  }

  private show(connection: Connection, viewer: Viewer, events: readonly RoomEvent[]): void {
    const { state, runs, clock, release } = this.needs
    const snapshot = { seq: this.seq, serverTime: clock.now(), release, ...snapshotFor(state, runs, viewer, events) }
    this.inOrder(connection).send('snapshot', snapshot)
    this.viewers.set(connection, viewer)
  }

  /** Sends the waiting tick first, so that moves and other messages reach a client in the order that they happened. */
  private inOrder(connection: Connection): Connection {
    this.ticks.flush()
    return connection
  }
}
