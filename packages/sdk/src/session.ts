import type { Refusal } from '@mazemates/protocol/answer'
import type { Clock } from '@mazemates/protocol/clock'
import type { CommandAnswer, CommandInput, CommandName } from '@mazemates/protocol/commands'
import type { RoomEvent } from '@mazemates/protocol/events'
import type { RoomLink } from '@mazemates/protocol/links'
import type { Handshake } from '@mazemates/protocol/messages'
import { liveRound, nextChangeAt, phaseAt, type Round } from '@mazemates/protocol/race/state'
import { seenIn } from '@mazemates/protocol/seen'
import type { Snapshot } from '@mazemates/protocol/snapshot'
import { createNanoEvents } from 'nanoevents'
import { Pointers } from './building/pointers.ts'
import { Outbox } from './outbox.ts'
import { Replica } from './replica.ts'
import type { RoomEvents, Status } from './room-events.ts'
import { ServerClock } from './server-clock.ts'
import type { Connect, Transport } from './transport.ts'

interface SendOptions {
  /** Runs as the answer comes in, before anyone who awaits it. */
  settled?(): void
  /** The caller chose the input's `mazeId`, so not even this client's own next maze may stand in for it. */
  readonly namesOwnMaze?: boolean
}

/** One visit to a room, through any number of connections. It passes each message to the part that needs it. */
export class Session {
  readonly token: string
  readonly emitter = createNanoEvents<RoomEvents>()
  readonly replica = new Replica(this.emitter)
  readonly pointers: Pointers
  readonly outbox: Outbox
  readonly serverClock: ServerClock
  status: Status = 'reconnecting'
  private readonly transport: Transport
  private cancelWatch: (() => void) | null = null
  /** When the first part came of the big message that is on its way. */
  private firstPartAt: number | null = null

  constructor(
    readonly link: RoomLink,
    handshake: Handshake,
    readonly clock: Clock,
    connect: Connect,
  ) {
    this.token = handshake.token
    this.outbox = new Outbox(clock)
    this.serverClock = new ServerClock(clock)
    this.pointers = new Pointers({
      clock,
      send: (message) => this.signal('point', message),
      onChange: (seat) => this.emitter.emit('pointer', seat),
    })
    this.transport = connect(link, handshake, {
      snapshot: (snapshot) => this.load(snapshot),
      events: (seq, events) => this.applyEvents(seq, events),
      t: (moves, pointers = []) => {
        if (moves) this.replica.applyMoves(moves)
        for (const [seat, message] of pointers) if (seat !== this.replica.seat.id) this.pointers.receive(seat, message)
      },
      sight: (sight) => this.replica.applySight(sight),
      reaction: (seat, reaction) => this.emitter.emit('reaction', seat, reaction),
      'move-refused': (n) => this.replica.drop((prediction) => 'move' in prediction && prediction.n === n),
      dismissed: (reason) => this.close(reason),
      dropped: () => this.dropped(),
      progress: (progress) => {
        this.firstPartAt = progress && (this.firstPartAt ?? clock.now())
        this.emitter.emit('progress', progress)
      },
    })
  }

  /** The command names the maze and the round that this client sees now, so it cannot land on later ones. */
  send<Name extends CommandName>(
    name: Name,
    input: CommandInput<Name>,
    { settled, namesOwnMaze = false }: SendOptions = {},
  ): Promise<CommandAnswer<Name>> {
    return new Promise((resolve) => {
      const seen = namesOwnMaze ? undefined : seenIn(this.replica.state)
      // Copied, since it may be sent again long after the caller has reused it.
      this.outbox.add(name, { ...structuredClone(input), seen }, (answer) => {
        settled?.()
        resolve(answer as CommandAnswer<Name>)
        this.emitter.emit('change')
      })
      this.emitter.emit('change')
    })
  }

  /** Sends a message that is useless if late, and so is never resent. Returns false while disconnected. */
  signal(name: 'move' | 'point' | 'react', message: object): boolean {
    if (this.status === 'connected') this.transport.send(name, message)
    return this.status === 'connected'
  }

  checkClock(): void {
    if (this.status === 'connected') this.serverClock.measure(this.transport)
  }

  close(reason: Refusal): void {
    if (this.status === 'closed') return
    this.status = 'closed'
    this.cancelWatch?.()
    this.serverClock.stop()
    this.transport.close()
    this.outbox.close(reason)
    this.emitter.emit('closed', reason)
    this.emitter.emit('change')
  }

  private load(snapshot: Snapshot): void {
    const returning = this.status === 'reconnecting'
    const roundBefore = this.replica.state && liveRound(this.replica.state)
    this.status = 'connected'
    const ageMs = this.firstPartAt === null ? 0 : this.clock.now() - this.firstPartAt
    if (returning) this.serverClock.start(this.transport, snapshot.serverTime + ageMs)
    // Moves on their way over this same connection will still be answered.
    if (returning) this.replica.forgetMoves()
    this.replica.load(snapshot)
    const lost = returning && roundBefore && !this.replica.state.race.round
    const calledOff: RoomEvent = { type: 'race-called-off', message: 'The race was called off while you were cut off.' }
    if (returning) {
      this.outbox.open(this.transport)
      this.pointers.sendAgain()
    }
    this.announce(lost ? [calledOff] : snapshot.news, roundBefore)
  }

  private applyEvents(seq: number, events: readonly RoomEvent[]): void {
    if (seq !== this.replica.seq + 1) {
      this.transport.reconnect()
      return
    }
    const roundBefore = liveRound(this.replica.state)
    this.replica.seq = seq
    this.replica.applyEvents(events)
    this.announce(events, roundBefore)
  }

  private announce(events: readonly RoomEvent[], roundBefore: Round | null): void {
    const { state } = this.replica
    const round = liveRound(state)
    const hasBegun = round !== null && round.maze.id !== roundBefore?.maze.id
    if (hasBegun) this.checkClock()
    this.watchClock()

    const here = new Set(state.seats.filter(({ presence }) => presence === 'here').map(({ id }) => id))
    const showsPointers = round
      ? !hasBegun && phaseAt(state, this.serverClock.now()) === 'preparing'
      : roundBefore === null
    this.pointers.forget((seat) => !showsPointers || !here.has(seat))
    const someoneCame = (event: RoomEvent): boolean =>
      event.type === 'seat-added' || (event.type === 'presence-changed' && event.presence === 'here')
    if (events.some(someoneCame)) this.pointers.sendAgain()

    for (const event of events) this.emitter.emit('event', event)
    this.emitter.emit('change')
  }

  /** Announces the changes that no message marks, which each client reads from the clock. */
  private watchClock(): void {
    this.cancelWatch?.()
    const now = this.serverClock.now()
    const changeAt = nextChangeAt(this.replica.state, now)
    if (changeAt === Number.POSITIVE_INFINITY) return
    // The wait is cut into short ones, since the estimate of the server's time may improve meanwhile.
    this.cancelWatch = this.clock.after(Math.min(changeAt - now, 250), () => {
      this.watchClock()
      if (this.serverClock.now() < changeAt) return
      this.pointers.forget(() => true)
      this.emitter.emit('change')
    })
  }

  private dropped(): void {
    if (this.status !== 'connected') return
    this.status = 'reconnecting'
    this.outbox.hold()
    this.serverClock.stop()
    this.pointers.forget(() => true)
    this.emitter.emit('change')
  }
}
