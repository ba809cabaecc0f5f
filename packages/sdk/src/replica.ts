import { Explorer } from '@mazemates/model/explorer'
import type { AnyMove } from '@mazemates/model/move'
import type { Refusal } from '@mazemates/protocol/answer'
import { applyEdit, changedCells, type Edit, reverseEdit } from '@mazemates/protocol/building/edit'
import { planStroke, type Stroke } from '@mazemates/protocol/building/stroke'
import { applyEvent, type RoomEvent } from '@mazemates/protocol/events'
import { unpackExplorer } from '@mazemates/protocol/explorers'
import { decodeMoves, stepIn, whyNotMove } from '@mazemates/protocol/moves'
import type { Seat } from '@mazemates/protocol/people/seat'
import { whyNot } from '@mazemates/protocol/powers'
import { liveRound } from '@mazemates/protocol/race/state'
import { type Invitation, type Sight, type Snapshot, unpackState } from '@mazemates/protocol/snapshot'
import { findSeat, mazeInPlay, type RoomState } from '@mazemates/protocol/state'
import type { Emitter } from 'nanoevents'
import { FogMemory } from './race/fog-memory.ts'
import type { RoomEvents } from './room-events.ts'

/** A stroke or a move of this client's that the server has not confirmed yet. */
export type Prediction = { readonly mazeId: number } & (
  | { readonly stroke: Stroke }
  | { readonly move: AnyMove; readonly n: number; readonly ms: number }
)

/**
 * The room as the server last described it, with this client's predictions applied on top. For each message, the
 * replica rolls them back, applies the message, and applies them again, so a wrong prediction corrects itself.
 */
export class Replica {
  state!: RoomState
  seat!: Seat
  invitation!: Invitation
  release = ''
  seq = 0
  /** This client's explorer, with its unconfirmed moves applied. */
  explorer: Explorer | null = null
  /** In a race, the cells that the server has seen this client stand on. */
  walked: number[] = []
  fog: FogMemory | null = null

  private predictions: Prediction[] = []
  /** The edits that roll the predicted strokes back, oldest first. */
  private rollback: Edit[] = []
  private changed: number[] = []
  /** True while a message is applied. A prediction that a listener makes then is applied later, with the others. */
  private isRolledBack = false
  private lostMs = 0

  constructor(private readonly emitter: Emitter<RoomEvents>) {}

  load(snapshot: Snapshot): void {
    const state = unpackState(snapshot.state)
    const { maze, masked } = liveRound(state) ?? {}
    this.rollback = []
    this.state = state
    this.seat = findSeat(state, snapshot.seat) as Seat
    this.invitation = snapshot.invitation
    this.release = snapshot.release
    this.seq = snapshot.seq
    this.walked = [...snapshot.walked]
    this.fog = maze && masked ? new FogMemory(maze.puzzle) : null
    if (snapshot.sight) this.learn(snapshot.sight)
    for (const cell of this.walked) this.fog?.lookFrom(cell)
    this.changed = []
    this.applyPredictions()
  }

  /** Moves that were sent over a lost connection are either in the next snapshot or gone. */
  forgetMoves(): void {
    this.predictions = this.predictions.filter((prediction) => 'stroke' in prediction)
  }

  applyEvents(events: readonly RoomEvent[]): void {
    this.withRollback(() => {
      for (const event of events) {
        applyEvent(this.state, event)
        if (event.type === 'edited') this.noteChange(event.edit)
        if (event.type === 'race-started') this.startWalk()
      }
      this.seat = findSeat(this.state, this.seat.id) ?? this.seat
    })
  }

  applyMoves(packet: string): void {
    this.withRollback(() => this.takeMoves(packet))
  }

  applySight(sight: Sight): void {
    this.withRollback(() => this.learn(sight))
  }

  /** An explorer may walk as soon as it is placed, before the server has confirmed that. */
  whyNotMove(serverTime: number, stepMs?: number): Refusal | null {
    const refusal = whyNotMove(this.state, this.seat.id, serverTime, stepMs)
    return refusal?.code === 'no-start' && this.explorer ? null : refusal
  }

  /** How much longer than predicted this client's steps have taken since the last call, as when mud is painted ahead. */
  takeLostMs(): number {
    const { lostMs } = this
    this.lostMs = 0
    return lostMs
  }

  /** Shows the prediction at once. Returns a function that takes it back. */
  predict(prediction: Prediction): () => void {
    this.predictions.push(prediction)
    if (!this.isRolledBack) {
      this.applyPrediction(prediction)
      this.announce()
    }
    return (): void => this.drop((other) => other === prediction)
  }

  drop(matches: (prediction: Prediction) => boolean): void {
    this.withRollback(() => {
      this.predictions = this.predictions.filter((prediction) => !matches(prediction))
    })
  }

  private takeMoves(packet: string): void {
    const { maze } = mazeInPlay(this.state).puzzle
    decodeMoves(packet, (seat, move) => {
      const explorer = this.state.explorers.get(seat)
      if (!explorer) return
      const isMine = seat === this.seat.id
      const wasPredicted = isMine && this.confirmMove(stepIn(this.state, seat, explorer, move).ms)
      const stepped = explorer.move(move, maze)
      if (isMine && stepped && liveRound(this.state)) this.walked.push(maze.indexOf(explorer.position))
      if (!wasPredicted) this.emitter.emit('move', seat, move, stepped)
    })
  }

  /** Drops the oldest predicted move, which took `ms` on the server. Returns false if there is none. */
  private confirmMove(ms: number): boolean {
    const oldest = this.predictions.find((prediction) => 'move' in prediction)
    if (!oldest) return false
    this.predictions.splice(this.predictions.indexOf(oldest), 1)
    this.lostMs += Math.max(0, ms - oldest.ms)
    return true
  }

  private learn(sight: Sight): void {
    const { explorers } = this.state
    this.fog?.learn(sight)
    this.noteChange({ opened: sight.open, closed: sight.closed })
    this.takeMoves(sight.moves)
    if (!sight.rivals) return
    for (const seat of explorers.keys()) if (seat !== this.seat.id) explorers.delete(seat)
    for (const rival of sight.rivals) explorers.set(...unpackExplorer(rival))
  }

  private startWalk(): void {
    const start = this.state.explorers.get(this.seat.id)?.position
    this.walked = start ? [mazeInPlay(this.state).puzzle.maze.indexOf(start)] : []
  }

  private withRollback(change: () => void): void {
    if (this.isRolledBack) {
      change()
      return
    }
    for (let edit = this.rollback.pop(); edit; edit = this.rollback.pop()) {
      applyEdit(this.state.built.puzzle, edit)
      this.noteChange(edit)
    }
    const { puzzle } = mazeInPlay(this.state)
    this.isRolledBack = true
    try {
      change()
    } finally {
      this.isRolledBack = false
    }
    if (mazeInPlay(this.state).puzzle !== puzzle) this.changed = []
    this.applyPredictions()
  }

  private applyPredictions(): void {
    const { id } = mazeInPlay(this.state)
    this.predictions = this.predictions.filter((prediction) => 'stroke' in prediction || prediction.mazeId === id)
    this.explorer = this.state.explorers.get(this.seat.id)?.clone() ?? null
    this.lookAround()
    for (const prediction of this.predictions) this.applyPrediction(prediction)
    this.announce()
  }

  private applyPrediction(prediction: Prediction): void {
    const { id, puzzle } = mazeInPlay(this.state)
    if (prediction.mazeId !== id) return
    if ('move' in prediction) {
      this.explorer?.move(prediction.move, puzzle.maze)
      this.lookAround()
    } else if (!whyNot(this.state, this.seat, 'edit')) {
      const { edit } = planStroke(puzzle, prediction.stroke)
      this.rollback.push(reverseEdit(puzzle, edit))
      applyEdit(puzzle, edit)
      this.noteChange(edit)
      const start = puzzle.getExplorerPosition()
      const walledIn = this.explorer && !puzzle.canEnter(this.explorer.position)
      if (start && (edit.start || walledIn)) this.explorer = new Explorer(start)
    }
  }

  private lookAround(): void {
    if (this.fog && this.explorer) this.fog.lookFrom(mazeInPlay(this.state).puzzle.maze.indexOf(this.explorer.position))
  }

  private noteChange(edit: Edit): void {
    for (const cell of changedCells(edit)) this.changed.push(cell)
  }

  private announce(): void {
    if (this.changed.length > 0) this.emitter.emit('cells', this.changed.splice(0))
    this.emitter.emit('explorers')
  }
}
