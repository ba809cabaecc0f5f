import { type Answer, type Refusal, refuse } from '@mazemates/protocol/answer'
import { applyEvent, type RoomEvent } from '@mazemates/protocol/events'
import { missingFeatures } from '@mazemates/protocol/features'
import { type Handshake, QUERIES } from '@mazemates/protocol/messages'
import type { Seat } from '@mazemates/protocol/people/seat'
import { liveRound } from '@mazemates/protocol/race/state'
import { findSeat, type RoomState } from '@mazemates/protocol/state'
import { History } from '../building/history.ts'
import { UndoHistory } from '../building/undo-history.ts'
import { saving, UNCONFIRMED } from '../errors.ts'
import type { LoadMeter } from '../moves/load-meter.ts'
import { Walking } from '../moves/walking.ts'
import { admit, isRevoked } from '../people/admission.ts'
import { PresenceTracker } from '../people/presence.ts'
import { StandIns } from '../people/stand-in.ts'
import { driveBots } from '../race/bots.ts'
import { Referee } from '../race/referee.ts'
import { RunTracker } from '../race/run-tracker.ts'
import type { Lease } from '../store/lease.ts'
import type { Access } from '../store/rows.ts'
import type { StoredRoom } from '../store/store.ts'
import type { StoredEntry } from '../store/stored-types.ts'
import { Polls } from '../watch/polls.ts'
import { Audience } from './audience.ts'
import { Backlog } from './backlog.ts'
import type { Change } from './command.ts'
import { type Command, decide, type HandlerNeeds } from './decide.ts'
import { isStored, Journal, readLog } from './journal.ts'
import { bytesAfter, type MemoryBudget } from './memory.ts'
import { keepPacked } from './packed-maze.ts'
import { earlierAnswer, receiptFor } from './receipts.ts'
import { applyEntry, type Records, recordEvent } from './records.ts'
import type { RoomMaker } from './room-maker.ts'
import { Scheduler } from './scheduler.ts'
import type { Connection, Services } from './services.ts'
import { authorshipOf } from './unseen.ts'

/** What a room needs from the server that holds it. */
export interface RoomNeeds extends Services {
  readonly load: LoadMeter
  readonly maker: RoomMaker
  readonly memory: MemoryBudget
  onEmpty(): void
  onDeleted(): void
}

/**
 * The one authority on a room: it decides one thing at a time, and saves each before anyone hears of it.
 * It makes its parts and gives each what it needs. No part knows the room.
 */
export class Room {
  readonly state: RoomState
  readonly records: Records
  readonly lease: Lease
  readonly scheduler: Scheduler
  readonly backlog: Backlog
  readonly audience: Audience
  readonly walking: Walking
  access: Access

  private readonly journal: Journal
  private readonly presence: PresenceTracker
  private readonly runs: RunTracker
  private readonly undo: UndoHistory
  private readonly handlerNeeds: Omit<HandlerNeeds, 'access'>
  /** Each sees every event once it is applied, and before it is sent. */
  private readonly observers: readonly { observe(event: RoomEvent): void }[]

  constructor(
    readonly id: string,
    { lease, access, log }: StoredRoom,
    private readonly needs: RoomNeeds,
  ) {
    const { state, records } = readLog(log)
    const { jobs, newSeed, maker } = needs
    const scheduler = new Scheduler(needs.clock, needs.log.child({ room: id }))
    const facts = { state, records, clock: scheduler, jobs, newSeed }
    const publish = (events: readonly RoomEvent[]): void => this.publish(events)
    const commit = (change: Change): Promise<void> => this.commit(change)

    const runs = new RunTracker(state)
    needs.memory.reserve(id, bytesAfter(state, runs, []))
    const doors = { access: () => this.access, isRevoked: (seat: number) => isRevoked(records, seat) }
    const audience = new Audience({ ...needs, ...doors, state, clock: scheduler, runs })
    const presence = new PresenceTracker({ state, clock: scheduler, audience, publish })
    const referee = new Referee({ ...facts, scheduler, runs, presence, publish, commit })
    this.walking = new Walking(state, scheduler, (made) => {
      runs.record(made)
      audience.tellMove(made.seat, made.move)
      referee.judge(made)
    })
    const standIns = new StandIns({ state, scheduler, presence, commit })
    const bots = { observe: (event: RoomEvent): void => driveBots(event, facts, this.walking) }
    const undo = new UndoHistory()
    const polls = new Polls(state, scheduler)

    this.state = state
    this.records = records
    this.lease = lease
    this.access = access
    this.scheduler = scheduler
    this.backlog = new Backlog(scheduler)
    this.audience = audience
    this.presence = presence
    this.runs = runs
    this.undo = undo
    this.journal = new Journal(lease, log)
    this.handlerNeeds = { ...facts, maker, presence, runs, undo, polls, history: new History(facts, lease.versions) }
    this.observers = [presence, runs, bots, referee, standIns, polls, undo]
  }

  get isIdle(): boolean {
    return this.audience.size === 0 && !this.scheduler.isBusy && !liveRound(this.state)
  }

  get isClosed(): boolean {
    return this.scheduler.isStopped
  }

  /** Seats a connection and sends it the room. */
  enter(connection: Connection, handshake: Handshake): Promise<Answer<{ seat: number }>> {
    return this.scheduler.inTurn(async (): Promise<Answer<{ seat: number }>> => {
      if (this.isClosed) return refuse('busy', 'The room is closing.')
      // Admit nobody while a write is unconfirmed: a client might resend that command.
      if (this.lease.status !== 'held') return UNCONFIRMED
      const admitted = admit({ ...this.handlerNeeds, access: this.access, audience: this.audience }, handshake)
      if (!admitted.ok) return admitted
      const { seat } = admitted.result
      const missing = missingFeatures(handshake.features)
      await this.commit(admitted).catch((error) => {
        // Someone who has a seat gets in even while the store cannot save.
        if (!admitted.result.isKnown || this.lease.status !== 'held') throw error
      })
      this.presence.arrive(seat, missing)
      this.audience.add(connection, findSeat(this.state, seat) as Seat, handshake.client, missing)
      return { ok: true, seat }
    })
  }

  /** `forGood` says that they chose to leave, and did not just lose the connection. */
  leave(connection: Connection, seat: number, forGood: boolean): void {
    if (!this.audience.viewOf(connection)) return
    this.audience.remove(connection)
    this.presence.leave(seat, forGood)
  }

  /** Decides a command and commits the outcome, or repeats the answer if it was sent before. Call it in turn. */
  async answer(command: Command): Promise<Answer> {
    const { client } = command
    const n = QUERIES.has(command.name) ? undefined : command.n
    const earlier = n === undefined ? null : earlierAnswer(this.records.receipts, client, n)
    if (earlier) return earlier

    const decision = await decide({ ...this.handlerNeeds, access: this.access }, command)
    const answer: Answer = decision.ok ? { ok: true, ...decision.result } : decision
    const change: Change = decision.ok ? decision : {}
    const made = authorshipOf(this.handlerNeeds, client, change.events ?? [])
    await this.commit(
      change,
      n === undefined ? undefined : { type: 'answered', client, made, ...receiptFor(n, answer) },
    )
    return answer
  }

  /** Stores a change in one write, and then applies it. If the store fails, nothing has changed. Call it in turn. */
  async commit(change: Change, receipt?: StoredEntry): Promise<void> {
    const { events = [], entries = [], attachments, afterwards } = change
    // After an unconfirmed write the store may be ahead of memory, so even "nothing to change" could be wrong.
    if (receipt) this.lease.requireHeld()
    if (change.deletesRoom) return saving(this.lease.deleteRoom()).then(this.needs.onDeleted)

    const stored = events.filter(isStored)
    const allEntries = receipt ? [...entries, receipt] : entries
    const grows = events.some(({ type }) => type === 'maze-replaced' || type === 'race-started')
    if (grows) this.needs.memory.reserve(this.id, bytesAfter(this.state, this.runs, events))
    try {
      if (attachments || stored.length + entries.length > 0) {
        await saving(this.journal.append(stored, allEntries, attachments))
      }
      this.access = attachments?.access ?? this.access
      for (const entry of allEntries) applyEntry(this.records, entry)
      this.publish(events)
      afterwards?.()
    } finally {
      this.keepWithinBudget()
    }
    if (!this.journal.checkpointDue) return
    void this.scheduler.inTurnIfOpen(async () => {
      if (this.journal.checkpointDue)
        await saving(this.journal.checkpoint({ state: this.state, records: this.records }))
    })
  }

  /** Takes no more commands, finishes the one that is running, and closes every connection. */
  async close(reason?: Refusal): Promise<void> {
    this.scheduler.stop()
    await this.scheduler.inTurn(() => this.audience.closeAll(reason))
  }

  /** Undo steps get whatever memory the mazes leave. */
  private keepWithinBudget(): void {
    if (this.isClosed) return
    const { memory } = this.needs
    const bytes = bytesAfter(this.state, this.runs, [])
    this.undo.trimTo(memory.allowanceOf(this.id) - bytes)
    memory.note(this.id, bytes + this.undo.bytes)
  }

  /** Applies events and tells everyone. Outside `commit`, it is only for events that are not stored. */
  private publish(events: readonly RoomEvent[]): void {
    if (events.length === 0) return
    for (const event of events) {
      applyEvent(this.state, event)
      recordEvent(this.records, event)
      keepPacked(this.state, event)
      for (const observer of this.observers) observer.observe(event)
    }
    this.audience.tell(events)
  }
}
