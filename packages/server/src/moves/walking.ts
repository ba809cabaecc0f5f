import type { Explorer } from '@mazemates/model/explorer'
import { type Answer, refuse } from '@mazemates/protocol/answer'
import { LIMITS } from '@mazemates/protocol/limits'
import { type MoveMessage, whyNotMove } from '@mazemates/protocol/moves'
import { MAX_LAG_MS, STEP_MS, stepTime } from '@mazemates/protocol/race/pace'
import { liveRound } from '@mazemates/protocol/race/state'
import { mazeInPlay } from '@mazemates/protocol/state'
import type { Room } from '../room/room.ts'

/** A step this little ahead of its time is shown at once, which spares honest players a timer. It is still dated later. */
const EARLY_MS = 20
const TAKEN: Answer = { ok: true }

interface WaitingMove {
  readonly message: MoveMessage
  readonly arrived: number
  answer(outcome: Answer): void
}

interface Lane {
  nextStepAt: number
  readonly waiting: WaitingMove[]
}

/** Checks every move, and holds each seat to the top speed: a step that comes early waits for its time. */
export class Walking {
  private readonly room: Room
  private readonly lanes = new Map<number, Lane>()

  constructor(room: Room) {
    this.room = room
  }

  receive(seat: number, message: MoveMessage, arrived: number, answer: (outcome: Answer) => void): void {
    let lane = this.lanes.get(seat)
    if (!lane) {
      lane = { nextStepAt: 0, waiting: [] }
      this.lanes.set(seat, lane)
    }
    if (lane.waiting.length >= LIMITS.movesWaiting) {
      answer(refuse('too-fast', 'Top speed is 10 cells a second.'))
    } else if (lane.waiting.push({ message, arrived: Math.floor(arrived), answer }) === 1) {
      this.drain(seat, lane)
    }
  }

  private drain(seat: number, lane: Lane): void {
    while (lane.waiting.length > 0) {
      const next = lane.waiting[0]
      const outcome = this.attempt(seat, lane, next)
      if (typeof outcome === 'number') {
        this.room.after(outcome, () => this.drain(seat, lane))
        return
      }
      lane.waiting.shift()
      next.answer(outcome)
    }
  }

  /** Gives the answer, or the milliseconds that the move must wait. */
  private attempt(seat: number, lane: Lane, { message, arrived }: WaitingMove): Answer | number {
    const { state, services, referee, ticker } = this.room
    const { id, puzzle } = mazeInPlay(state)
    if (message.mazeId !== id) return refuse('stale', 'That move was made in another maze.')
    const round = liveRound(state)
    // A client's clock may run a little ahead, so its first move may come just before the start, and wait.
    const earliest = round && arrived >= round.startsAt - MAX_LAG_MS ? round.startsAt : 0
    // Outside a race nothing is timed, so every move gets the most leeway.
    const claimed = !round ? 0 : message.time === undefined ? arrived : round.startsAt + message.time
    const time = stepTime(claimed, arrived, Math.max(lane.nextStepAt, earliest))
    const refusal = whyNotMove(state, seat, time)
    if (refusal) return refusal

    const explorer = state.explorers.get(seat) as Explorer
    const steps = explorer.wouldStep(message.move, puzzle.maze)
    if (steps) {
      const early = time - services.clock.now()
      if (early > EARLY_MS) return early
      lane.nextStepAt = time + STEP_MS
    }
    explorer.move(message.move, puzzle.maze)
    if (round) referee.contest?.record(seat, message.move, steps ? time + STEP_MS - round.startsAt : null)
    ticker.addMove(seat, message.move)
    if (round && puzzle.isGoalAt(explorer.position)) referee.finish(seat, time + STEP_MS - round.startsAt)
    return TAKEN
  }
}
