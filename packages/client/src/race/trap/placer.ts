import { Position } from '@mazemates/model/position'
import { withOutcome } from '@mazemates/model/rounds/outcome'
import { handOf, type PieceName, type TrapRound } from '@mazemates/model/rounds/trap/pieces'
import { type Answer, type Refusal, refuse } from '@mazemates/protocol/answer'
import { type Round, rulesOf } from '@mazemates/protocol/race/state'
import { planTrapMove, type TrapMove, trapsOf } from '@mazemates/protocol/race/traps'
import type { Room } from '@mazemates/sdk/room'
import { signal } from '@preact/signals'
import { DOUBLE_PRESS_MS } from '../../ui/second-press.ts'

const OFFLINE = refuse('unreachable', 'You are cut off from the room.')

/** Hears what became of each move: at once, and again if the server refuses what was predicted. */
export interface Feedback {
  made(move: TrapMove, before: TrapRound, after: TrapRound): void
  refused(move: TrapMove, refusal: Refusal, traps: TrapRound): void
}

/** One racer's hand. It shows each move at once, by the server's own rule, and sends it. */
export class Placer {
  /** The cell under the mouse or the keyboard's cursor. */
  readonly aim = signal<Position | null>(null)
  private readonly chosen = signal<PieceName>('wall')
  private readonly unanswered = signal<readonly TrapMove[]>([])
  private last: { cell: Position; at: number } | null = null

  constructor(
    private readonly room: Room,
    private readonly feedback: Feedback,
  ) {}

  /** The round with the unanswered moves made. One that the rules no longer allow is left out. */
  get round(): Round {
    let round = this.room.race.round as Round
    for (const move of this.unanswered.value) {
      const planned = planTrapMove(round, this.room.me.id, move, 0)
      if (!planned.ok) continue
      const { puzzle, items } = withOutcome(rulesOf(round), trapsOf(round), planned)
      round = { ...round, items, maze: { ...round.maze, puzzle } }
    }
    return round
  }

  /** The chosen piece or, once that has run out, the other. */
  get piece(): PieceName {
    const hand = handOf(trapsOf(this.round), this.room.me.id)
    const other = this.chosen.value === 'wall' ? 'mud' : 'wall'
    return hand[this.chosen.value] === 0 && hand[other] > 0 ? other : this.chosen.value
  }

  choose(piece: PieceName): void {
    this.chosen.value = piece
  }

  /** Takes back the racer's own piece from this cell, or else places one. */
  press(cell: Position): void {
    const { room, round, last } = this
    // The second half of a double tap would undo the first.
    if (last && Position.equals(last.cell, cell) && performance.now() - last.at < DOUBLE_PRESS_MS) return
    this.last = { cell, at: performance.now() }

    const before = trapsOf(round)
    const there = before.items[before.puzzle.maze.indexOf(cell)]
    const isOwn = there?.by === room.me.id
    const move = { piece: isOwn ? null : this.piece, cell }
    const planned = room.status === 'connected' ? planTrapMove(round, room.me.id, move, room.now()) : OFFLINE
    if (!planned.ok) {
      this.feedback.refused(move, planned, before)
      return
    }
    // So two taps move a piece.
    if (isOwn) this.choose(there.piece)
    void this.send(move)
    this.feedback.made(move, before, trapsOf(this.round))
  }

  private async send(move: TrapMove): Promise<void> {
    const { race } = this.room
    const { piece, cell } = move
    const mazeId = race.round?.maze.id
    this.unanswered.value = [...this.unanswered.value, move]
    const answer: Answer = await (piece ? race.place({ piece, cell }) : race.takeBack({ cell }))
    this.unanswered.value = this.unanswered.value.filter((other) => other !== move)
    if (!answer.ok && race.round && race.round.maze.id === mazeId)
      this.feedback.refused(move, answer, trapsOf(race.round))
  }
}
