import type { Refusal } from '@mazemates/protocol/answer'
import { applyEvent, isSaved, type RoomEvent } from '@mazemates/protocol/events'
import { liveRound } from '@mazemates/protocol/race/state'
import type { RoomState } from '@mazemates/protocol/state'
import { History } from '../building/history.ts'
import { UndoBook } from '../building/undo-book.ts'
import { Ticker } from '../moves/ticker.ts'
import { Walking } from '../moves/walking.ts'
import { Attendance } from '../people/attendance.ts'
import { Succession } from '../people/succession.ts'
import { Referee } from '../race/referee.ts'
import { refusalFor, saving } from '../refused.ts'
import type { Lease } from '../store/lease.ts'
import type { Access, StoredRoom } from '../store/store.ts'
import { WatchDesk } from '../watch/watch-desk.ts'
import { Audience } from './audience.ts'
import { Backlog } from './backlog.ts'
import type { Change } from './handler.ts'
import { Journal, readLog } from './journal.ts'
import { applyEntry, type Ledger, type LedgerEntry, noteEvent } from './ledger.ts'
import { rememberPacked } from './packed-maze.ts'
import type { Rooms } from './rooms.ts'
import type { Services } from './services.ts'

/** The one authority on a room: it decides one thing at a time, and saves each before anyone hears of it. */
export class Room {
  readonly id: string
  readonly rooms: Rooms
  readonly services: Services
  readonly state: RoomState
  readonly ledger: Ledger
  readonly lease: Lease
  access: Access

  readonly audience = new Audience(this)
  readonly backlog = new Backlog(this)
  readonly ticker = new Ticker(this)
  readonly walking = new Walking(this)
  readonly attendance = new Attendance(this)
  readonly referee = new Referee(this)
  readonly watchDesk = new WatchDesk(this)
  readonly history = new History(this)
  readonly undoBook = new UndoBook()
  private readonly succession = new Succession(this)

  private readonly journal: Journal
  private queue: Promise<unknown> = Promise.resolve()
  private queued = 0
  private readonly timers = new Set<() => void>()
  private stopped = false

  constructor(rooms: Rooms, id: string, stored: StoredRoom) {
    const { state, ledger } = readLog(stored.log)
    this.id = id
    this.rooms = rooms
    this.services = rooms.services
    this.state = state
    this.ledger = ledger
    this.access = stored.access
    this.lease = stored.lease
    this.journal = new Journal(stored.lease, stored.log)
  }

  get isIdle(): boolean {
    return this.audience.size === 0 && this.queued === 0 && !liveRound(this.state)
  }

  get isClosed(): boolean {
    return this.stopped
  }

  /** Runs the task when those before it are done. What it throws comes back as a refusal. */
  inTurn<T>(task: () => T | Promise<T>): Promise<T | Refusal> {
    this.queued++
    const done = this.queue
      .then(task)
      .catch((error: unknown) => this.report(error))
      .finally(() => this.queued--)
    this.queue = done
    return done
  }

  /** Only from within `inTurn`. If the store fails, this throws and nothing has changed. */
  async commit({ events = [], entries = [], access, copy, afterwards }: Change, receipt?: LedgerEntry): Promise<void> {
    // Even "nothing to change" may be false of a room that the store may be ahead of.
    if (receipt) this.lease.requireHeld()
    const saved = events.filter(isSaved)
    const allEntries = receipt ? [...entries, receipt] : entries
    if (access || copy || saved.length + entries.length > 0) {
      await saving(this.journal.append({ events: saved, entries: allEntries }, access, copy))
    }
    if (access) this.access = access
    for (const entry of allEntries) applyEntry(this.ledger, entry)
    this.publish(events)
    afterwards?.()
    if (this.journal.checkpointDue) {
      void this.inTurn(async () => {
        if (this.journal.checkpointDue && !this.stopped) await saving(this.journal.checkpoint(this))
      })
    }
  }

  /** Applies events and tells everyone. Outside `commit`, only for events that are not saved. */
  publish(events: readonly RoomEvent[]): void {
    if (events.length === 0) return
    // Moves already taken go first, so that every replica meets things in the server's order.
    this.ticker.flush()
    for (const event of events) {
      applyEvent(this.state, event)
      noteEvent(this.ledger, event)
      if (event.type === 'maze-replaced') rememberPacked(this.state.built, event.maze)
      for (const part of [this.referee, this.succession, this.watchDesk, this.undoBook]) part.observe(event)
    }
    this.audience.tell(events)
  }

  /** A timer that ends with the room. Returns a function that cancels it. */
  after(ms: number, call: () => void): () => void {
    if (this.stopped) return () => {}
    const cancel = this.services.clock.after(ms, () => {
      this.timers.delete(cancel)
      try {
        call()
      } catch (error) {
        this.report(error)
      }
    })
    this.timers.add(cancel)
    return (): void => {
      this.timers.delete(cancel)
      cancel()
    }
  }

  report(error: unknown): Refusal {
    return refusalFor(error, this.services.log.child({ room: this.id }))
  }

  /** Takes no more commands, finishes the one in hand, and closes every connection. */
  async close(reason?: Refusal): Promise<void> {
    this.stopped = true
    for (const cancel of this.timers) cancel()
    this.timers.clear()
    await this.inTurn(() => this.audience.closeAll(reason))
  }
}
