import { type Answer, type Refusal, refuse } from '@mazemates/protocol/answer'
import { applyEvent, type RoomEvent } from '@mazemates/protocol/events'
import { missingFeatures } from '@mazemates/protocol/features'
import { type Handshake, QUERIES } from '@mazemates/protocol/messages'
import type { Unpack } from '@mazemates/protocol/packed-puzzle'
import type { Seat } from '@mazemates/protocol/people/seat'
import { liveRound } from '@mazemates/protocol/race/state'
import { findSeat, type RoomState } from '@mazemates/protocol/state'
import { History } from '../building/history.ts'
import { UndoHistory } from '../building/undo-history.ts'
import { DISK_FULL, Refused, saving, UNCONFIRMED } from '../errors.ts'
import { isLesson } from '../lessons/kept-lessons.ts'
import { resumeScene } from '../lessons/scene.ts'
import { MatchTimer } from '../match/match-timer.ts'
import type { LoadMeter } from '../moves/load-meter.ts'
import { Walking } from '../moves/walking.ts'
import { admit, isRevoked } from '../people/admission.ts'
import { PresenceTracker } from '../people/presence.ts'
import { StandIns } from '../people/stand-in.ts'
import { driveBots } from '../race/bots.ts'
import { Referee } from '../race/referee.ts'
import { RunTracker } from '../race/run-tracker.ts'
import { Settler } from '../race/settler.ts'
import { driveTraps } from '../race/traps.ts'
import { type DiskBudget, OverBudget } from '../store/disk-budget.ts'
import type { Approve, Attachments, Lease } from '../store/lease.ts'
import type { Access } from '../store/rows.ts'
import type { StoredRoom } from '../store/store.ts'
import type { StoredEntry } from '../store/stored-types.ts'
import { Polls } from '../watch/polls.ts'
import { Shelf } from '../watch/shelf.ts'
import { Audience } from './audience.ts'
import { Backlog } from './backlog.ts'
import type { Change, Decision } from './command.ts'
import { type Command, decide, type HandlerNeeds } from './decide.ts'
import { isStored, Journal, readLog, type StoredChange } from './journal.ts'
import { bytesAfter, type MemoryBudget, needsReserve } from './memory.ts'
import { keepPacked, packAhead, unpackAhead } from './packed-maze.ts'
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
  readonly disk: DiskBudget
  onEmpty(): void
  onDeleted(): void
}

/** Of the command that a change comes from. */
interface Sender {
  /** Empty if the command has no number. */
  readonly receipt: readonly StoredEntry[]
  readonly address?: string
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
    needs.memory.reserve(id, bytesAfter(facts, runs))
    const doors = { access: () => this.access, isRevoked: (seat: number) => isRevoked(records, seat) }
    const audience = new Audience({ ...needs, ...doors, state, clock: scheduler, runs })
    const presence = new PresenceTracker({ state, clock: scheduler, audience, publish })
    const settler = new Settler({ ...facts, publish })
    const referee = new Referee({ ...facts, scheduler, settler, runs, presence, publish, commit })
    const matchTimer = new MatchTimer({ ...facts, scheduler, runs, presence, publish, commit })
    this.walking = new Walking(state, scheduler, (made) => {
      runs.record(made)
      audience.tellMove(made.seat, made.move)
      settler.note(made)
      referee.judge(made)
    })
    const standIns = new StandIns({ state, scheduler, presence, commit })
    const bots = { observe: (event: RoomEvent): void => driveBots(event, facts, this.walking) }
    const traps = { observe: (event: RoomEvent): void => driveTraps(event, facts, publish) }
    const undo = new UndoHistory()
    const polls = new Polls(state, scheduler)
    const shelf = new Shelf(state, scheduler)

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
    this.handlerNeeds = {
      ...facts,
      roomId: id,
      maker,
      presence,
      runs,
      undo,
      polls,
      progress: new WeakMap(),
      shelf,
      history: new History(facts, lease.versions),
    }
    this.observers = [presence, runs, bots, traps, settler, referee, matchTimer, standIns, polls, shelf, undo]
    this.publish(resumeScene(facts, polls.freeId))
  }

  get isIdle(): boolean {
    return this.audience.size === 0 && !this.scheduler.isBusy && !liveRound(this.state)
  }

  get isClosed(): boolean {
    return this.scheduler.isStopped
  }

  get undoBytes(): number {
    return this.undo.bytes
  }

  halveUndoSteps(): void {
    this.undo.trimTo(this.undo.bytes / 2)
    this.keepWithinBudget()
  }

  /** Seats a connection and sends it the room. */
  enter(connection: Connection, handshake: Handshake): Promise<Answer<{ seat: number }>> {
    return this.scheduler.inTurn(async (): Promise<Answer<{ seat: number }>> => {
      // The newcomer's snapshot needs the maze packed.
      if (!this.isClosed) await packAhead(this.state.built, this.needs.jobs)
      if (this.isClosed) return refuse('busy', 'The room is closing.')
      // Admit nobody while a write is unconfirmed: a client might resend that command.
      if (this.lease.status !== 'held') return UNCONFIRMED
      const admitted = admit({ ...this.handlerNeeds, access: this.access, audience: this.audience }, handshake)
      if (!admitted.ok) return admitted
      const { seat } = admitted.result
      const missing = missingFeatures(handshake.features)
      await this.commit(admitted).catch((error) => {
        if (error instanceof Refused && error.refusal === DISK_FULL) {
          // A full disk shuts nobody out. The seat is saved with the room's next change.
          this.journal.isBehind = true
          return this.apply(admitted)
        }
        // Someone who has a seat gets in even while the database is away.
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
    // Another tab keeps the seat here, and with it a stroke that this one can no longer finish.
    if (this.audience.viewersOf(seat).length > 0) this.audience.tellPointer(seat, { stroke: null, area: null })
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
    const receipt: StoredEntry[] = n === undefined ? [] : [{ type: 'answered', client, made, ...receiptFor(n, answer) }]
    await this.commit(change, { receipt, address: command.address })
    return answer
  }

  /** Decides and commits something for a visitor who has no seat and no connection. */
  answerVisitor<Result extends object>(decideFor: (needs: HandlerNeeds) => Decision<Result>): Promise<Answer<Result>> {
    return this.scheduler.inTurn(async (): Promise<Answer<Result>> => {
      if (this.isClosed) return refuse('busy', 'The room is closing.')
      const decision = decideFor({ ...this.handlerNeeds, access: this.access })
      if (!decision.ok) return decision
      await this.commit(decision)
      // An empty room waits afresh, so that the visitor has time to come and look.
      if (this.audience.size === 0) this.needs.onEmpty()
      return { ok: true, ...(decision.result as Result) }
    })
  }

  /** Stores a change in one write, and then applies it. If the store fails, nothing has changed. Call it in turn. */
  async commit(change: Change, { receipt, address }: Sender = { receipt: [] }): Promise<void> {
    const { events = [], entries = [], attachments } = change
    // After an unconfirmed write the store may be ahead of memory, so even "nothing to change" could be wrong.
    if (receipt.length > 0) this.lease.requireHeld()
    if (change.deletesRoom) return saving(this.lease.deleteRoom()).then(this.needs.onDeleted)

    const stored = { events: events.filter(isStored), entries: [...entries, ...receipt] }
    const isBig = needsReserve(change)
    if (isBig) this.needs.memory.reserve(this.id, bytesAfter(this, this.runs, change))
    try {
      const unpack = isBig ? await unpackAhead(events, this.needs.jobs) : undefined
      if (attachments || stored.events.length + entries.length > 0)
        await saving(this.save(stored, attachments, address))
      this.apply({ ...change, entries: stored.entries }, unpack)
    } finally {
      this.keepWithinBudget()
    }
    if (!this.journal.checkpointDue) return
    void this.scheduler.inTurnIfOpen(async () => {
      if (!this.journal.checkpointDue) return
      await packAhead(this.state.built, this.needs.jobs)
      await saving(this.journal.checkpoint(this))
    })
  }

  /** Takes no more commands, finishes the one that is running, and closes every connection. */
  async close(reason?: Refusal): Promise<void> {
    this.scheduler.stop()
    await this.scheduler.inTurn(() => this.audience.closeAll(reason))
  }

  /** Only mazes, strokes and lessons count against the disk's budget, so a room that is over it can still be joined and run. */
  private async save(change: StoredChange, attachments?: Attachments, address?: string): Promise<void> {
    if (this.journal.isBehind) await this.journal.checkpoint(this)
    const has = (type: RoomEvent['type']): boolean => change.events.some((event) => event.type === type)
    const isBudgeted =
      has('edited') ||
      has('maze-replaced') ||
      change.entries.some(isLesson) ||
      attachments?.copy ||
      attachments?.newVersions
    const charge: Approve = (growth) => {
      if (isBudgeted && address !== undefined) this.needs.disk.charge(address, growth, has('maze-replaced'))
    }
    await this.journal.append(change, attachments, charge).catch((error) => {
      // A stroke matters more than the version that is kept every few minutes of drawing.
      if (error instanceof OverBudget && has('edited') && attachments) return this.journal.append(change, {}, charge)
      throw error
    })
  }

  private apply({ events = [], entries = [], attachments, afterwards }: Change, unpack?: Unpack): void {
    this.access = attachments?.access ?? this.access
    for (const entry of entries) applyEntry(this.records, entry)
    this.publish(events, unpack)
    afterwards?.()
  }

  /** Undo steps get whatever memory the mazes leave. */
  private keepWithinBudget(): void {
    if (this.isClosed) return
    const { memory } = this.needs
    const bytes = bytesAfter(this, this.runs)
    this.undo.trimTo(memory.allowanceOf(this.id) - bytes)
    memory.note(this.id, bytes + this.undo.bytes)
  }

  /** Applies events and tells everyone. Outside `commit`, it is only for events that are not stored. */
  private publish(events: readonly RoomEvent[], unpack?: Unpack): void {
    if (events.length === 0) return
    for (const event of events) {
      applyEvent(this.state, event, unpack)
      recordEvent(this.records, event)
      keepPacked(this.state, event)
      for (const observer of this.observers) observer.observe(event)
    }
    this.audience.tell(events)
  }
}
