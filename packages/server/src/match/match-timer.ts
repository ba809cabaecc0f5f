import type { RoomEvent } from '@mazemates/protocol/events'
import { knowsMatches } from '@mazemates/protocol/features'
import { hasPeopleToPlay, playsMatches } from '@mazemates/protocol/match/players'
import { liveMatch, type Match, PAUSE_MS } from '@mazemates/protocol/match/state'
import { liveRound } from '@mazemates/protocol/race/state'
import { findSeat } from '@mazemates/protocol/state'
import { Refused } from '../errors.ts'
import type { RaceFacts } from '../race/start.ts'
import type { Change } from '../room/command.ts'
import type { Scheduler } from '../room/scheduler.ts'
import { startOfMatchRound } from './rounds.ts'

/** When a match that had nobody gets a player again, as after a restart, the others have this long to follow. */
const GATHERING_MS = 20_000
/** A match whose last round is older than this has been given up, so it does not go on until someone resumes it. */
const ABANDONED_MS = 3_600_000

interface TimerNeeds extends RaceFacts {
  readonly scheduler: Scheduler
  publish(events: readonly RoomEvent[]): void
  commit(change: Change): Promise<void>
}

/** Times the pauses of a match, and starts each round when its pause is over. The referee runs the round itself. */
export class MatchTimer {
  private cancelTimer: (() => void) | null = null
  /** Cancels the wait for the match to count as given up. */
  private cancelWait: (() => void) | null = null
  private isReviewDue = false
  /** Whether the match has been without players since its last round. A room that has just been loaded has none. */
  private wasDeserted = true
  /** Until then the last round's result and the table are showing. */
  private cardFrom = 0

  constructor(private readonly needs: TimerNeeds) {}

  observe({ type }: RoomEvent): void {
    const { state, scheduler } = this.needs
    if (type === 'race-ended') this.cardFrom = scheduler.now() + PAUSE_MS.result + PAUSE_MS.table
    if (type === 'race-started' || type === 'match-started') {
      this.wasDeserted = false
      this.cardFrom = 0
    }
    const isTimed = state.match.nextAt !== null
    if (this.isReviewDue || !(isTimed || this.matchInPause())) return
    // In turn, since an observer may not publish: the events that it observes have not been sent yet.
    this.isReviewDue = true
    void scheduler.inTurnIfOpen(() => this.review())
  }

  private matchInPause(): Match | null {
    const { state } = this.needs
    return liveRound(state) ? null : liveMatch(state)
  }

  private async review(): Promise<void> {
    const { state, scheduler, commit, publish } = this.needs
    this.isReviewDue = false
    const changes = this.changesIfAbandoned()
    // If that cannot be saved, the match must still be timed.
    if (changes)
      await commit({ events: [{ type: 'match-changed', changes }] }).catch((error) => scheduler.report(error))
    const nextAt = this.nextAt()
    if (nextAt === state.match.nextAt) return
    this.cancelTimer?.()
    this.cancelTimer =
      nextAt === null
        ? null
        : scheduler.after(nextAt - scheduler.now(), () => void scheduler.inTurnIfOpen(() => this.start(nextAt)))
    publish([{ type: 'match-timed', nextAt }])
  }

  /** Pauses a match that has been given up. If only programs that cannot see it are left to wait for it, it is ended. */
  private changesIfAbandoned(): Partial<Match> | null {
    const { state, scheduler } = this.needs
    const match = this.matchInPause()
    this.cancelWait?.()
    if (!match) return null
    const msLeft = Math.max(match.startedAt, state.race.lastStartedAt) + ABANDONED_MS - scheduler.now()
    const people = state.seats.filter(({ role, bot, presence }) => role !== 'spectator' && !bot && presence !== 'gone')
    if (people.length > 0 && !people.some(({ missing }) => knowsMatches(missing))) {
      if (msLeft <= 0) return { endedAt: scheduler.now() }
      this.cancelWait = scheduler.after(msLeft, () => void scheduler.inTurnIfOpen(() => this.review()))
    }
    if (msLeft > 0 || !this.wasDeserted) return null
    // Once only, or nobody could resume it.
    this.wasDeserted = false
    return match.isPaused ? null : { isPaused: true }
  }

  private nextAt(): number | null {
    const { state, scheduler } = this.needs
    const match = this.matchInPause()
    if (!match || match.isPaused) return null
    if (!hasPeopleToPlay(state)) {
      this.wasDeserted = true
      return null
    }
    const now = Math.ceil(scheduler.now())
    const isMissing = (id: number): boolean => {
      const seat = findSeat(state, id)
      return seat !== undefined && seat.presence !== 'here' && playsMatches(state, seat)
    }
    const isGathering = this.wasDeserted && match.table.some(({ seat }) => isMissing(seat))
    const afterCard = Math.ceil(Math.max(now, this.cardFrom)) + PAUSE_MS.card
    // A time that everyone has been told is never put off.
    return Math.min(state.match.nextAt ?? Number.POSITIVE_INFINITY, isGathering ? now + GATHERING_MS : afterCard)
  }

  private async start(nextAt: number): Promise<void> {
    const { state, scheduler, commit, publish } = this.needs
    if (state.match.nextAt !== nextAt || this.nextAt() === null) return
    try {
      const started = await startOfMatchRound(this.needs)
      if (!started.ok) throw new Refused(started)
      await commit({ events: [{ type: 'match-timed', nextAt: null }, ...started.events] })
    } catch (error) {
      // The round's card shows again, and then it is tried again.
      const { message } = scheduler.report(error)
      publish([
        { type: 'match-timed', nextAt: null },
        { type: 'race-called-off', message },
      ])
    }
  }
}
