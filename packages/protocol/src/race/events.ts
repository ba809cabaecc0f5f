import { withOutcome } from '@mazemates/model/rounds/outcome'
import type { Finish, Outcome } from '@mazemates/model/rounds/round-kind'
import { restartExplorers } from '../explorers.ts'
import type { EventRules, RoomState } from '../state.ts'
import {
  type PackedRound,
  type RaceSetup,
  type Round,
  type RoundResults,
  rulesOf,
  stateOf,
  unpackRound,
} from './state.ts'

type RoundEvent =
  | { type: 'race-started'; round: PackedRound }
  | ({ type: 'progress-made'; endsAt?: number } & Outcome)
  | { type: 'racer-finished'; finish: Finish; endsAt: number }
  | { type: 'race-ended'; results: RoundResults }

export type RaceEvent =
  | RoundEvent
  | { type: 'race-setup-changed'; changes: Partial<RaceSetup> }
  | { type: 'ready-changed'; seat: number; ready: boolean }
  | { type: 'race-called-off'; message: string }
  | { type: 'points-cleared'; by: number }

function changeRound(state: RoomState, change: (round: Round) => Partial<Round>): void {
  const { round } = state.race
  if (round) state.race = { ...state.race, round: { ...round, ...change(round) } }
}

/** A client that sits a round out is sent none of these. */
export const roundEvents: EventRules<RoundEvent> = {
  'race-started'(state, { round }, unpack): void {
    state.race = { ...state.race, ready: [], lastStartedAt: round.startsAt, round: unpackRound(round, unpack) }
    restartExplorers(state)
  },
  'progress-made'(state, event): void {
    changeRound(state, (round) => {
      const { puzzle, progress, items } = withOutcome(rulesOf(round), stateOf(round), event)
      const maze = puzzle === round.maze.puzzle ? round.maze : { id: round.maze.id, puzzle }
      return { maze, progress, items, endsAt: event.endsAt ?? round.endsAt }
    })
  },
  'racer-finished'(state, { finish, endsAt }): void {
    changeRound(state, ({ finishes }) => ({
      endsAt,
      finishes: [...finishes, finish].sort((a, b) => a.time - b.time),
    }))
  },
  'race-ended'(state, { results }): void {
    const won = new Map(results.placings.map(({ seat, points }) => [seat, points]))
    state.seats = state.seats.map((seat) => ({ ...seat, points: seat.points + (won.get(seat.id) ?? 0) }))
    state.race = { ...state.race, roundsPlayed: results.number }
    changeRound(state, () => ({ results }))
    restartExplorers(state)
  },
}

export const raceEvents: EventRules<RaceEvent> = {
  ...roundEvents,
  'race-setup-changed'(state, { changes }): void {
    state.race = { ...state.race, setup: { ...state.race.setup, ...changes } }
  },
  'ready-changed'(state, { seat, ready }): void {
    const others = state.race.ready.filter((id) => id !== seat)
    state.race = { ...state.race, ready: ready ? [...others, seat] : others }
  },
  'race-called-off'(state): void {
    state.race = { ...state.race, ready: [], round: null }
    restartExplorers(state)
  },
  'points-cleared'(state): void {
    state.seats = state.seats.map((seat) => ({ ...seat, points: 0 }))
  },
}
