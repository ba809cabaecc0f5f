import type { RoundKindName } from '@mazemates/model/rounds/round-kinds'
import type { RoomEvent } from '@mazemates/protocol/events'
import { sitsOut } from '@mazemates/protocol/features'
import { liveMatch } from '@mazemates/protocol/match/state'
import { MAX_LAG_MS } from '@mazemates/protocol/moves'
import type { Seat } from '@mazemates/protocol/people/seat'
import { entrants, isReady } from '@mazemates/protocol/race/lobby'
import { hasFinished, liveRound, type Round, rulesOf, stateOf } from '@mazemates/protocol/race/state'
import { findSeat } from '@mazemates/protocol/state'
import { Refused, UNCONFIRMED } from '../errors.ts'
import { endOfMatchRound, MATCH_RACE } from '../match/rounds.ts'
import type { MadeMove } from '../moves/walking.ts'
import type { Change } from '../room/command.ts'
import type { Scheduler } from '../room/scheduler.ts'
import { resultsOf } from './results.ts'
import type { Settler } from './settler.ts'
import { asRacer, type RaceFacts, startRound } from './start.ts'

/** Lets the last finisher be seen to arrive before the results cover the maze. */
const LAST_FINISH_MS = 700

interface RefereeNeeds extends RaceFacts {
  readonly scheduler: Scheduler
  readonly settler: Settler
  publish(events: readonly RoomEvent[]): void
  commit(change: Change): Promise<void>
}

/** Runs a round of any kind by its rules: starts it when everyone is ready, judges each step, and ends it on time. */
export class Referee {
  /** Cancels the timer that ends the round, or that starts the next. */
  private cancelTimer: (() => void) | null = null
  /** The racers who are on their last step, onto a costly cell. */
  private readonly arriving = new Set<number>()
  /** When the round under way was left with nobody running. Later events must not put its end off. */
  private emptiedAt: number | null = null

  constructor(private readonly needs: RefereeNeeds) {}

  observe(): void {
    const round = liveRound(this.needs.state)
    const isEmpty = round !== null && this.stillRacing(round).length === 0
    this.emptiedAt = isEmpty ? (this.emptiedAt ?? this.needs.scheduler.now()) : null
    this.cancelTimer?.()
    this.cancelTimer = round ? this.scheduleEnd(round) : this.scheduleStart()
  }

  judge({ seat, step, endsAt }: MadeMove): void {
    const { state, scheduler, publish } = this.needs
    const before = liveRound(state)
    if (!before || step.ms === 0) return
    const rules = rulesOf(before)
    const outcome = rules.afterStep(stateOf(before), seat, step.position)
    if (outcome) publish([{ type: 'progress-made', ...outcome }])

    const round = liveRound(state) as Round
    if (!rules.isFinish(stateOf(round), seat, step.position)) return
    // A finish is told no sooner than on plain floor, or a racer would be cheered while still wading to the goal.
    const waitMs = step.ms > rules.floorMs ? endsAt - rules.floorMs - scheduler.now() : 0
    if (waitMs <= 0) {
      this.finish(round.maze.id, seat, endsAt)
      return
    }
    this.arriving.add(seat)
    scheduler.after(waitMs, () => this.finish(round.maze.id, seat, endsAt))
  }

  private finish(mazeId: number, seat: number, endsAt: number): void {
    const { state, publish } = this.needs
    const round = liveRound(state)
    this.arriving.delete(seat)
    if (round?.maze.id !== mazeId || !round.racers.includes(seat) || hasFinished(round, seat)) return
    const rules = rulesOf(round)
    const finisher = asRacer(findSeat(state, seat) as Seat)
    const others = this.stillRacing(round).filter(({ id }) => id !== seat)
    const { graceSeconds } = round.inMatch ? MATCH_RACE : state.race.setup
    const msLeft = rules.msLeftAfterFinish(finisher, others.map(asRacer), graceSeconds * 1000)
    const finish = { seat, time: endsAt - round.startsAt }
    publish([{ type: 'racer-finished', finish, endsAt: Math.min(round.endsAt, endsAt + msLeft) }])
  }

  private stillRacing(round: Round): Seat[] {
    const { seats, explorers } = this.needs.state
    const canPlay = ({ id, presence, missing }: Seat): boolean =>
      this.arriving.has(id) || (presence !== 'gone' && !sitsOut(missing, round))
    return seats.filter((seat) => explorers.has(seat.id) && canPlay(seat) && !hasFinished(round, seat.id))
  }

  /** When everyone here is ready, the round starts at once, unless someone may be only reloading. */
  private scheduleStart(): (() => void) | null {
    if (!this.everyoneIsReady()) return null
    const { scheduler, presence } = this.needs
    const waitMs = presence.reloadWaitMs()
    if (waitMs > 0) return scheduler.after(waitMs, () => this.observe())
    void scheduler.inTurnIfOpen(() => this.startIfReady())
    return null
  }

  private scheduleEnd(round: Round): () => void {
    const { scheduler } = this.needs
    // A step made in time may still be on its way at the deadline.
    const deadline = round.endsAt + MAX_LAG_MS
    const endsAt = this.emptiedAt === null ? deadline : Math.min(deadline, this.emptiedAt + LAST_FINISH_MS)
    return scheduler.after(endsAt - scheduler.now(), () => void scheduler.inTurnIfOpen(() => this.end(round.maze.id)))
  }

  private async end(mazeId: number): Promise<void> {
    const { state, runs, scheduler, commit, publish } = this.needs
    if (liveRound(state)?.maze.id !== mazeId) return
    try {
      this.needs.settler.settleAll()
      const round = liveRound(state) as Round
      const ended = await resultsOf(this.needs, round, runs.bySeat)
      const { results } = ended
      await commit({ events: round.inMatch ? endOfMatchRound(this.needs, ended) : [{ type: 'race-ended', results }] })
    } catch (error) {
      const message =
        scheduler.report(error) === UNCONFIRMED
          ? 'The race is over, but its results may not have been saved.'
          : 'The race does not count: its results could not be saved.'
      publish([{ type: 'race-called-off', message }])
    }
  }

  /** Programs that do not know the set-up's kind would wait for ever, so with nobody else here they get Classic. */
  private kindToStart(): RoundKindName {
    const { state } = this.needs
    return entrants(state).some(({ bot }) => !bot) ? state.race.setup.kind : 'classic'
  }

  private everyoneIsReady(): boolean {
    const { state } = this.needs
    if (state.race.ready.length === 0 || liveRound(state) || liveMatch(state)) return false
    const people = entrants(state, this.kindToStart()).filter(({ bot }) => !bot)
    const mayStart = people.some(({ role }) => role === 'host' || !state.settings.onlyHostLeads)
    return mayStart && people.every((seat) => isReady(state, seat))
  }

  private async startIfReady(): Promise<void> {
    const { state, scheduler, presence, commit, publish } = this.needs
    if (!this.everyoneIsReady() || presence.reloadWaitMs() > 0) return
    try {
      const kind = this.kindToStart()
      const started = await startRound(this.needs, { ...state.race.setup, kind }, entrants(state, kind))
      if (!started.ok) throw new Refused(started)
      await commit(started)
    } catch (error) {
      publish([{ type: 'race-called-off', message: scheduler.report(error).message }])
    }
  }
}
