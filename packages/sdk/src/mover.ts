import { type AnyMove, Move } from '@mazemates/model/move'
import { dateStep, TURN_MS } from '@mazemates/model/race/pace'
import { floorMsIn, stepIn } from '@mazemates/protocol/moves'
import { liveRound, rulesOf, stateOf } from '@mazemates/protocol/race/state'
import { mazeInPlay } from '@mazemates/protocol/state'
import type { Session } from './session.ts'

/** Makes this client's moves one after another at top speed, and shows each before the server has heard of it. */
export class Mover {
  private readonly queue: { move: AnyMove; done(): void }[] = []
  private busy = false
  private lastNumber = 0
  /** On the server's clock. */
  private nextStepAt = 0

  constructor(private readonly session: Session) {
    session.emitter.on('closed', () => {
      for (const { done } of this.queue.splice(0)) done()
    })
  }

  move(move: AnyMove): Promise<void> {
    return new Promise((done) => {
      this.queue.push({ move, done })
      if (!this.busy) this.next()
    })
  }

  private next(): void {
    const first = this.queue[0]
    this.busy = first !== undefined
    if (!first) return
    const { clock, outbox, status } = this.session
    if (status === 'connected' && outbox.isBehind) {
      clock.after(TURN_MS, () => this.next())
      return
    }
    this.queue.shift()
    this.rest(this.make(first.move), () => {
      first.done()
      this.next()
    })
  }

  /** Also waits out the time that unforeseen terrain has cost, or this client would stay that far ahead of the server. */
  private rest(ms: number, then: () => void): void {
    const { clock, replica, serverClock } = this.session
    clock.after(ms, () => {
      const lostMs = replica.takeLostMs()
      if (lostMs === 0) return then()
      this.nextStepAt += lostMs
      this.rest(this.nextStepAt - serverClock.now(), then)
    })
  }

  /** Returns the milliseconds until the next move may follow. A move that cannot be made is dropped. */
  private make(move: AnyMove): number {
    const { replica, serverClock, emitter, status } = this.session
    const { state, explorer, fog, seat } = replica
    const round = liveRound(state)
    const now = serverClock.now()
    const idleMs = floorMsIn(state, seat.id)
    if (round && now < round.startsAt) return Math.min(idleMs, round.startsAt - now)
    if (status !== 'connected' || !explorer) return idleMs

    // Time that was lost before a pause has passed by now.
    this.nextStepAt += replica.takeLostMs()
    const dueAt = Math.max(this.nextStepAt, round?.startsAt ?? 0)
    const time = dateStep(now, dueAt)
    const step = stepIn(state, seat.id, explorer, move)
    if (replica.whyNotMove(time, step.ms)) return idleMs
    // This racer has finished, though the server has not confirmed it yet.
    if (round && rulesOf(round).isFinish(stateOf(round), seat.id, explorer.position)) return idleMs
    // A racer reaches the edge of what fog has let through only when the connection stalls.
    if (fog && !fog.isKnown(Move.newPosition(move, explorer.position, explorer.heading))) return TURN_MS

    const steps = step.ms > 0
    if (steps || step.heading !== explorer.heading) {
      const mazeId = mazeInPlay(state).id
      const n = ++this.lastNumber
      this.session.signal('move', { move, mazeId, n, ...(round && { time: time - round.startsAt }) })
      replica.predict({ mazeId, move, n, ms: step.ms })
    }
    emitter.emit('move', seat.id, move, steps)
    if (!steps) return TURN_MS
    this.nextStepAt = time + step.ms
    return this.nextStepAt - now
  }
}
