import { Explorer } from '@mazemates/model/explorer'
import type { AnyMove } from '@mazemates/model/move'
import type { Refusal } from '@mazemates/protocol/answer'
import { applyEdit, type Edit, reverseEdit } from '@mazemates/protocol/building/edit'
import { planStroke, type Stroke } from '@mazemates/protocol/building/stroke'
import { applyEvent, type RoomEvent } from '@mazemates/protocol/events'
import { unpackExplorer } from '@mazemates/protocol/explorers'
import { decodeMoves, whyNotMove } from '@mazemates/protocol/moves'
import type { Seat } from '@mazemates/protocol/people/seat'
import { whyNot } from '@mazemates/protocol/powers'
import type { Sight } from '@mazemates/protocol/race/sight'
import { liveRound } from '@mazemates/protocol/race/state'
import { type Invitation, type Snapshot, unpackState } from '@mazemates/protocol/snapshot'
import { findSeat, mazeInPlay, type RoomState } from '@mazemates/protocol/state'
import type { Emitter } from 'nanoevents'
import { FogMemory } from './race/fog-memory.ts'
import type { RoomEvents } from './room-events.ts'

/** Something of ours that the server has not confirmed. */
export type Guess = { readonly mazeId: number } & (
  | { readonly stroke: Stroke }
  | { readonly move: AnyMove; readonly n: number }
)

/**
 * The room as the server last told it, with our guesses laid on top. For each message it lifts them,
 * applies the message, and lays them again, so a wrong guess corrects itself.
 */
export class Replica {
  state!: RoomState
  seat!: Seat
  invitation!: Invitation
  release = ''
  seq = 0
  /** Ours, with our guesses. The one in the state is the server's. */
  explorer: Explorer | null = null
  /** In a race, the cells that the server has seen us stand on. */
  walked: number[] = []
  fog: FogMemory | null = null

  private readonly emitter: Emitter<RoomEvents>
  private guesses: Guess[] = []
  /** The edits that take our strokes off the maze again, in the order laid. */
  private laid: Edit[] = []
  private touched: number[] = []
  /** While a message is applied. A guess that a listener makes or drops then must wait for the others to be laid. */
  private lifted = false

  constructor(emitter: Emitter<RoomEvents>) {
    this.emitter = emitter
  }

  load(snapshot: Snapshot): void {
    const state = unpackState(snapshot.state)
    const { maze, masked } = liveRound(state) ?? {}
    this.laid = []
    this.state = state
    this.seat = findSeat(state, snapshot.seat) as Seat
    this.invitation = snapshot.invitation
    this.release = snapshot.release
    this.seq = snapshot.seq
    this.walked = [...snapshot.walked]
    this.fog = maze && masked ? new FogMemory(maze.puzzle) : null
    if (snapshot.sight) this.learn(snapshot.sight)
    for (const cell of this.walked) this.fog?.lookFrom(cell)
    this.touched = []
    this.lay()
  }

  /** Those made over a lost connection are either in the next snapshot or gone. */
  forgetMoves(): void {
    this.guesses = this.guesses.filter((guess) => 'stroke' in guess)
  }

  applyEvents(events: readonly RoomEvent[]): void {
    this.underGuesses(() => {
      for (const event of events) {
        applyEvent(this.state, event)
        if (event.type === 'edited') this.touch(event.edit)
        if (event.type === 'race-started') this.startWalk()
      }
      this.seat = findSeat(this.state, this.seat.id) ?? this.seat
    })
  }

  applyMoves(packet: string): void {
    this.underGuesses(() => this.takeMoves(packet))
  }

  applySight(sight: Sight): void {
    this.underGuesses(() => this.learn(sight))
  }

  /** An explorer that we have only just placed may already walk. */
  whyNotMove(serverTime: number): Refusal | null {
    const refusal = whyNotMove(this.state, this.seat.id, serverTime)
    return refusal?.code === 'no-start' && this.explorer ? null : refusal
  }

  /** Shows it at once. Returns a function that takes it back. */
  guess(guess: Guess): () => void {
    this.guesses.push(guess)
    if (!this.lifted) {
      this.layOne(guess)
      this.announce()
    }
    return (): void => this.drop((other) => other === guess)
  }

  drop(matches: (guess: Guess) => boolean): void {
    this.underGuesses(() => {
      this.guesses = this.guesses.filter((guess) => !matches(guess))
    })
  }

  private takeMoves(packet: string): void {
    const { maze } = mazeInPlay(this.state).puzzle
    decodeMoves(packet, (seat, move) => {
      const explorer = this.state.explorers.get(seat)
      if (!explorer) return
      const stepped = explorer.move(move, maze)
      let guessed = -1
      if (seat === this.seat.id) {
        if (stepped && liveRound(this.state)) this.walked.push(maze.indexOf(explorer.position))
        guessed = this.guesses.findIndex((guess) => 'move' in guess)
      }
      if (guessed >= 0) this.guesses.splice(guessed, 1)
      else this.emitter.emit('move', seat, move, stepped)
    })
  }

  private learn(sight: Sight): void {
    const { explorers } = this.state
    this.fog?.learn(sight)
    this.touch({ opened: sight.open, closed: sight.closed })
    this.takeMoves(sight.moves)
    if (!sight.rivals) return
    for (const seat of explorers.keys()) if (seat !== this.seat.id) explorers.delete(seat)
    for (const rival of sight.rivals) explorers.set(...unpackExplorer(rival))
  }

  private startWalk(): void {
    const start = this.state.explorers.get(this.seat.id)?.position
    this.walked = start ? [mazeInPlay(this.state).puzzle.maze.indexOf(start)] : []
  }

  private underGuesses(change: () => void): void {
    if (this.lifted) {
      change()
      return
    }
    for (let edit = this.laid.pop(); edit; edit = this.laid.pop()) {
      applyEdit(this.state.built.puzzle, edit)
      this.touch(edit)
    }
    const { puzzle } = mazeInPlay(this.state)
    this.lifted = true
    try {
      change()
    } finally {
      this.lifted = false
    }
    if (mazeInPlay(this.state).puzzle !== puzzle) this.touched = []
    this.lay()
  }

  private lay(): void {
    const { id } = mazeInPlay(this.state)
    this.guesses = this.guesses.filter((guess) => 'stroke' in guess || guess.mazeId === id)
    this.explorer = this.state.explorers.get(this.seat.id)?.clone() ?? null
    this.lookAround()
    for (const guess of this.guesses) this.layOne(guess)
    this.announce()
  }

  private layOne(guess: Guess): void {
    const { id, puzzle } = mazeInPlay(this.state)
    if (guess.mazeId !== id) return
    if ('move' in guess) {
      this.explorer?.move(guess.move, puzzle.maze)
      this.lookAround()
    } else if (!whyNot(this.state, this.seat, 'lead')) {
      const { edit } = planStroke(puzzle, guess.stroke)
      this.laid.push(reverseEdit(puzzle, edit))
      applyEdit(puzzle, edit)
      this.touch(edit)
      const start = puzzle.getExplorerPosition()
      const walledIn = this.explorer && !puzzle.canEnter(this.explorer.position)
      if (start && (edit.start || walledIn)) this.explorer = new Explorer(start)
    }
  }

  private lookAround(): void {
    if (this.fog && this.explorer) this.fog.lookFrom(mazeInPlay(this.state).puzzle.maze.indexOf(this.explorer.position))
  }

  private touch({ opened, closed }: Edit): void {
    for (const cell of opened) this.touched.push(cell)
    for (const cell of closed) this.touched.push(cell)
  }

  private announce(): void {
    if (this.touched.length > 0) this.emitter.emit('cells', this.touched.splice(0))
    this.emitter.emit('explorers')
  }
}
