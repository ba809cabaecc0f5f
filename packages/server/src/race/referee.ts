import type { RoomEvent } from '@mazemates/protocol/events'
import type { Seat } from '@mazemates/protocol/people/seat'
import { entrants, isReady } from '@mazemates/protocol/race/lobby'
import { MAX_LAG_MS } from '@mazemates/protocol/race/pace'
import { hasFinished, liveRound, type Round } from '@mazemates/protocol/race/state'
import { UNSETTLED } from '../refused.ts'
import { rememberPacked } from '../room/packed-maze.ts'
import type { Room } from '../room/room.ts'
import { driveBot } from './bot-driver.ts'
import { Contest } from './contest.ts'
import { resultsOf } from './results.ts'
import { startRound } from './start.ts'

/** Lets the last finisher be seen to arrive before the results cover the maze. */
const LAST_FINISH_MS = 700
/** Nobody wants to wait the whole grace time for bots alone. */
const BOTS_GRACE_MS = 3000

/** Starts a round when everyone is ready, notes the finishes, and ends it on time. */
export class Referee {
  /** Of the round under way. */
  contest: Contest | null = null
  /** Of the round whose results are showing. */
  finished: Contest | null = null
  /** As it was at its start. */
  lastRound: Round | null = null
  private readonly room: Room
  private cancelEnd: (() => void) | null = null

  constructor(room: Room) {
    this.room = room
  }

  observe(event: RoomEvent): void {
    const round = liveRound(this.room.state)
    if (round && event.type === 'race-started') {
      rememberPacked(round.maze, event.round.maze)
      this.begin(round)
    } else if (event.type === 'race-ended' || event.type === 'race-called-off') {
      this.finished = event.type === 'race-ended' ? this.contest : null
      this.contest = null
    }

    this.cancelEnd?.()
    this.cancelEnd = round && this.scheduleEnd(round)
    if (this.everyoneIsReady()) void this.room.inTurn(() => this.startIfReady())
  }

  finish(seat: number, time: number): void {
    const { state } = this.room
    const round = liveRound(state) as Round
    const people = this.stillRacing(round).filter(({ bot }) => !bot)
    const graceMs = people.length > 1 ? state.race.setup.graceSeconds * 1000 : BOTS_GRACE_MS
    // A bot's finish does not hurry people who are still finding their way.
    const graceEnd = people.some(({ id }) => id === seat) ? round.startsAt + time + graceMs : round.endsAt
    this.room.publish([{ type: 'racer-finished', finish: { seat, time }, endsAt: Math.min(round.endsAt, graceEnd) }])
  }

  private begin(round: Round): void {
    this.contest = new Contest(this.room.state, round)
    this.finished = null
    this.lastRound = round
    for (const { id, bot } of this.room.state.seats) {
      if (bot && round.racers.includes(id)) driveBot(this.room, round, id, bot)
    }
  }

  private stillRacing(round: Round): Seat[] {
    const { seats, explorers } = this.room.state
    return seats.filter(({ id, presence }) => explorers.has(id) && presence !== 'gone' && !hasFinished(round, id))
  }

  private scheduleEnd(round: Round): () => void {
    const { services } = this.room
    const stillRacing = this.stillRacing(round).length > 0
    // A step made in time may still be on its way at the deadline.
    const deadline = round.endsAt + MAX_LAG_MS - services.clock.now()
    return this.room.after(stillRacing ? deadline : Math.min(deadline, LAST_FINISH_MS), () => {
      void this.room.inTurn(() => this.end(round.maze.id))
    })
  }

  private async end(mazeId: number): Promise<void> {
    const { room, contest } = this
    const round = liveRound(room.state)
    if (round?.maze.id !== mazeId || !contest || room.isClosed) return
    try {
      await room.commit({ events: [{ type: 'race-ended', results: await resultsOf(room, round, contest.runs) }] })
    } catch (error) {
      const message =
        room.report(error) === UNSETTLED
          ? 'The race is over, but its results may not have been saved.'
          : 'The race does not count: its results could not be saved.'
      room.publish([{ type: 'race-called-off', message }])
    }
  }

  private everyoneIsReady(): boolean {
    const { state } = this.room
    if (state.race.ready.length === 0 || liveRound(state)) return false
    const people = entrants(state).filter(({ bot }) => !bot)
    const mayStart = people.some(({ role }) => role === 'host' || !state.settings.onlyHostLeads)
    return mayStart && people.every((seat) => isReady(state, seat))
  }

  private async startIfReady(): Promise<void> {
    const { room } = this
    if (!this.everyoneIsReady() || room.isClosed) return
    const started = await startRound(room, room.state.race.setup, entrants(room.state))
    await room.commit(started.ok ? started : { events: [{ type: 'race-called-off', message: started.message }] })
  }
}
