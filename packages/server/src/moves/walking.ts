import type { AnyMove } from '@mazemates/model/move'
import type { Step } from '@mazemates/model/step'
import { type Answer, refuse } from '@mazemates/protocol/answer'
import type { Clock } from '@mazemates/protocol/clock'
import { LIMITS } from '@mazemates/protocol/limits'
import {
  dateStep,
  floorMsIn,
  MAX_LAG_MS,
  type MoveMessage,
  stepIn,
  whyNoExplorer,
  whyNotMove,
} from '@mazemates/protocol/moves'
import { liveRound } from '@mazemates/protocol/race/state'
import { mazeInPlay, type RoomState } from '@mazemates/protocol/state'

/** A step that is at most this early is made at once, without a timer. It is still timed from when it was due. */
const EARLY_MS = 20
const TAKEN: Answer = { ok: true }

/** A move that has been made. `endsAt` is on the server's clock. */
export interface MadeMove {
  readonly seat: number
  readonly move: AnyMove
  readonly step: Step
  readonly endsAt: number
}

interface WaitingMove {
  readonly message: MoveMessage
  readonly arrived: number
  answer(outcome: Answer): void
}

interface MoveQueue {
  readonly waiting: WaitingMove[]
  nextStepAt: number
  /** Whether a costly cell has held up the moves that are waiting now. */
  isSlowed: boolean
}

/** Checks every move, and holds each seat to the top speed: a step that comes early waits for its time. */
export class Walking {
  private readonly queues = new Map<number, MoveQueue>()

  constructor(
    private readonly state: RoomState,
    private readonly clock: Clock,
    private readonly onMove: (made: MadeMove) => void,
  ) {}

  receive(seat: number, message: MoveMessage, arrived: number, answer: (outcome: Answer) => void): void {
    const queue = this.queues.get(seat) ?? { waiting: [], nextStepAt: 0, isSlowed: false }
    this.queues.set(seat, queue)
    if (queue.waiting.length >= (queue.isSlowed ? LIMITS.movesWaitingWhenSlowed : LIMITS.movesWaiting)) {
      answer(refuse('too-fast', 'That is faster than an explorer can walk.'))
    } else if (queue.waiting.push({ message, arrived: Math.floor(arrived), answer }) === 1) {
      this.drain(seat, queue)
    }
  }

  private drain(seat: number, queue: MoveQueue): void {
    while (queue.waiting.length > 0) {
      const next = queue.waiting[0]
      const outcome = this.attempt(seat, queue, next)
      if (typeof outcome === 'number') {
        this.clock.after(outcome, () => this.drain(seat, queue))
        return
      }
      queue.waiting.shift()
      next.answer(outcome)
    }
    queue.isSlowed = false
  }

  /** Returns the answer, or the milliseconds that the move must wait. */
  private attempt(seat: number, queue: MoveQueue, { message, arrived }: WaitingMove): Answer | number {
    const { state } = this
    const { move, mazeId } = message
    if (mazeId !== mazeInPlay(state).id) return refuse('stale', 'That move was made in another maze.')
    const round = liveRound(state)
    // A client's clock may run a little ahead, so its first move may come just before the start, and wait.
    const earliest = round && arrived >= round.startsAt - MAX_LAG_MS ? round.startsAt : 0
    // Outside a race nothing is timed, so every move gets the most leeway.
    const claimed = !round ? 0 : message.time === undefined ? arrived : round.startsAt + message.time
    const time = dateStep(claimed, arrived, Math.max(queue.nextStepAt, earliest))
    const explorer = state.explorers.get(seat)
    if (!explorer) return whyNoExplorer(state, seat)
    const step = stepIn(state, seat, explorer, move)
    const refusal = whyNotMove(state, seat, time, step.ms)
    if (refusal) return refusal

    if (step.ms > 0) {
      const early = time - this.clock.now()
      if (early > EARLY_MS) return early
      queue.nextStepAt = time + step.ms
      queue.isSlowed ||= step.ms > floorMsIn(state, seat)
    }
    explorer.position = step.position
    explorer.heading = step.heading
    this.onMove({ seat, move, step, endsAt: time + step.ms })
    return TAKEN
  }
}
