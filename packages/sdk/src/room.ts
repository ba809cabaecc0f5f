import type { Explorer } from '@mazemates/model/explorer'
import { ANY_MOVES, type AnyMove } from '@mazemates/model/move'
import type { Puzzle } from '@mazemates/model/puzzle'
import { type Refusal, refuse } from '@mazemates/protocol/answer'
import { isStroke, type Stroke } from '@mazemates/protocol/building/stroke'
import type { CommandAnswer, CommandInput, CommandName } from '@mazemates/protocol/commands'
import { packPuzzle } from '@mazemates/protocol/packed-puzzle'
import type { Reaction } from '@mazemates/protocol/people/reactions'
import type { Seat } from '@mazemates/protocol/people/seat'
import { type Power, whyNot } from '@mazemates/protocol/powers'
import { type Phase, phaseAt } from '@mazemates/protocol/race/state'
import type { Invitation } from '@mazemates/protocol/snapshot'
import { mazeInPlay, type RoomState } from '@mazemates/protocol/state'
import type { Pointer } from './building/pointers.ts'
import { RoomExercises } from './exercises/exercises.ts'
import { RoomLesson } from './lessons/lessons.ts'
import { RoomMatch } from './match/match.ts'
import { Mover } from './mover.ts'
import type { Ticket } from './outbox.ts'
import { Race } from './race/race.ts'
import type { RoomEvents, Status } from './room-events.ts'
import type { Session } from './session.ts'
import { Watch } from './watch/watch.ts'

/** A room as one seat sees it. Commands wait through a reconnection, and resolve with the server's answer. */
export class Room {
  readonly race: Race
  readonly match: RoomMatch
  readonly watch: Watch
  /** @internal */
  readonly lesson: RoomLesson
  readonly exercises: RoomExercises
  private readonly mover: Mover

  /** @internal */
  constructor(private readonly session: Session) {
    this.mover = new Mover(session)
    this.race = new Race(session)
    this.match = new RoomMatch(session)
    this.watch = new Watch(session)
    this.lesson = new RoomLesson(session, this.watch)
    this.exercises = new RoomExercises(session)
  }

  get id(): string {
    return this.session.link.id
  }

  /** A secret. Pass it to `joinRoom` to get this seat back. */
  get token(): string {
    return this.session.token
  }

  get status(): Status {
    return this.session.status
  }

  /** @internal The number of changes that the server has not answered yet. */
  get pending(): number {
    return this.session.outbox.unsaved
  }

  /** @internal */
  get roundTrip(): number {
    return this.session.serverClock.roundTrip
  }

  /** @internal This changes when the server is upgraded. */
  get release(): string {
    return this.session.replica.release
  }

  /** @internal */
  get invitation(): Invitation {
    return this.session.replica.invitation
  }

  /** @internal Do not change it. */
  get state(): Readonly<RoomState> {
    return this.session.replica.state
  }

  get me(): Seat {
    return this.session.replica.seat
  }

  /** Everyone that the room remembers, bots and those who have left too. */
  get seats(): readonly Seat[] {
    return this.state.seats
  }

  get phase(): Phase {
    return phaseAt(this.state, this.now())
  }

  /** The maze in play, with your own strokes already on it. Do not change it. Its explorer is the start. */
  get puzzle(): Puzzle {
    return mazeInPlay(this.state).puzzle
  }

  /** Your explorer, with your unconfirmed moves applied. */
  get explorer(): Explorer | null {
    return this.session.replica.explorer
  }

  /** The explorers that you may see, by seat, as the server has them. Do not change it. */
  get explorers(): ReadonlyMap<number, Explorer> {
    return this.state.explorers
  }

  /** @internal Everyone else's pointers, by seat. */
  get pointers(): ReadonlyMap<number, Pointer> {
    return this.session.pointers.others
  }

  /** @internal The time on the server's clock. */
  now(): number {
    return this.session.serverClock.now()
  }

  /** Why the server would refuse you this now, or null. */
  whyNot(power: Power | 'move'): Refusal | null {
    return power === 'move' ? this.session.replica.whyNotMove(this.now()) : whyNot(this.state, this.me, power)
  }

  /** Returns a function that stops listening. */
  on<Name extends keyof RoomEvents>(name: Name, listener: RoomEvents[Name]): () => void {
    const guarded = (...args: unknown[]): void => {
      try {
        Reflect.apply(listener, undefined, args)
      } catch (error) {
        // Thrown later, as an EventTarget does, so that a listener's error cannot leave a message half applied.
        this.session.clock.after(0, () => {
          throw error
        })
      }
    }
    return this.session.emitter.on(name, guarded)
  }

  /** Resolves once the condition holds, and rejects if it throws or the room closes first. */
  until(condition: () => unknown): Promise<void> {
    return new Promise((resolve, reject) => {
      const check = (): void => {
        try {
          if (condition()) resolve()
          else if (this.status === 'closed') reject(new Error('The room was closed.'))
          else return
        } catch (error) {
          reject(error)
        }
        for (const stop of listeners) stop()
      }
      const listeners = (['change', 'explorers', 'pointer'] as const).map((name) => this.on(name, check))
      check()
    })
  }

  /** @internal Asks for the server's time now. A device's clock may stand still while it sleeps. */
  checkClock(): void {
    this.session.checkClock()
  }

  /** Any command, by its name in the protocol. */
  send<Name extends CommandName>(name: Name, input: CommandInput<Name>): Promise<CommandAnswer<Name>> {
    return this.session.send(name, input, { namesOwnMaze: name === 'edit' || name === 'edit-area' })
  }

  /** @internal Runs `send`, which sends one command, and returns a ticket with which to take that command back. */
  track(send: () => void): Ticket {
    return this.session.outbox.track(send)
  }

  /** `mazeId` is the built maze that it was drawn on, if that may not be the present one. */
  edit({ mazeId, ...stroke }: Stroke & { mazeId?: number }): Promise<CommandAnswer<'edit'>> {
    // Copied, since the prediction is applied again after every message.
    const input = { mazeId: mazeId ?? this.state.built.id, ...structuredClone(stroke) }
    const options = { settled: this.sketch(input), namesOwnMaze: mazeId !== undefined }
    return this.session.send('edit', input as CommandInput<'edit'>, options)
  }

  /** @internal Shows a stroke on your own replica without sending it. Returns a function that takes it off again. */
  sketch(stroke: Stroke & { mazeId?: number }): () => void {
    // A malformed stroke is not predicted. The server's refusal will say what is wrong.
    if (!isStroke(stroke)) return () => {}
    return this.session.replica.predict({ mazeId: stroke.mazeId ?? this.state.built.id, stroke })
  }

  /** @internal Shows the others where you point, what you see or what you are drawing. It is never saved. */
  point(changes: Partial<Pointer>): void {
    this.session.pointers.point(changes)
  }

  /** @internal Shows everyone an emoji. It is never saved, and it is dropped while offline or over the limit. */
  react(reaction: Reaction): void {
    this.session.signal('react', { reaction })
  }

  undo(): Promise<CommandAnswer<'undo'>> {
    return this.send('undo', {})
  }

  redo(): Promise<CommandAnswer<'redo'>> {
    return this.send('redo', {})
  }

  /** An all-closed maze or, with `open`, an all-open field. */
  reset(options: CommandInput<'reset'> = {}): Promise<CommandAnswer<'reset'>> {
    return this.send('reset', options)
  }

  randomize(options: CommandInput<'randomize'> = {}): Promise<CommandAnswer<'randomize'>> {
    return this.send('randomize', options)
  }

  /** The title is used unless someone has given the room one. */
  import(puzzle: Puzzle, title?: string): Promise<CommandAnswer<'import'>> {
    return this.send('import', { maze: packPuzzle(puzzle), title })
  }

  solve(options: CommandInput<'solve'> = {}): Promise<CommandAnswer<'solve'>> {
    return this.send('solve', options)
  }

  /** Resolves when the next move may follow. A move that cannot be made now, as in a countdown or offline, is dropped. */
  move(move: AnyMove): Promise<void> {
    if (ANY_MOVES.includes(move)) return this.mover.move(move)
    return Promise.reject(new TypeError(`A move is one of ${ANY_MOVES.join(', ')}, not "${move}".`))
  }

  /** Leaves for good. Commands that are still unanswered resolve as refused. */
  close(): void {
    this.session.close(refuse('closed', 'You have left the room.'))
  }
}
