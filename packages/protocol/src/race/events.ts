import type { EventRules } from '../event-rules.ts'
import { restartExplorers } from '../explorers.ts'
import type { RoomState } from '../state.ts'
import { type PackedRound, unpackRound } from './packed-round.ts'
import type { Finish, RaceSetup, Round, RoundResults } from './state.ts'

export type RaceEvent =
  | { type: 'race-setup-changed'; changes: Partial<RaceSetup> }
  | { type: 'ready-changed'; seat: number; ready: boolean }
  | { type: 'race-started'; round: PackedRound }
  | { type: 'racer-finished'; finish: Finish; endsAt: number }
  | { type: 'race-ended'; results: RoundResults }
  | { type: 'race-called-off'; message: string }
  | { type: 'points-cleared'; by: number }

function changeRound(state: RoomState, change: (round: Round) => Partial<Round>): void {
  const { round } = state.race
  if (round) state.race = { ...state.race, round: { ...round, ...change(round) } }
}

export const raceEvents: EventRules<RaceEvent> = {
  'race-setup-changed': {
    saved: true,
    apply(state, { changes }): void {
      state.race = { ...state.race, setup: { ...state.race.setup, ...changes } }
    },
  },
  'ready-changed': {
    saved: false,
    apply(state, { seat, ready }): void {
      const others = state.race.ready.filter((id) => id !== seat)
      state.race = { ...state.race, ready: ready ? [...others, seat] : others }
    },
  },
  'race-started': {
    saved: false,
    apply(state, { round }): void {
      state.race = { ...state.race, ready: [], round: unpackRound(round) }
      restartExplorers(state)
    },
  },
  'racer-finished': {
    saved: false,
    apply(state, { finish, endsAt }): void {
      changeRound(state, ({ finishes }) => ({
        endsAt,
        finishes: [...finishes, finish].sort((a, b) => a.time - b.time),
      }))
    },
  },
  'race-ended': {
    saved: true,
    apply(state, { results }): void {
      const won = new Map(results.placings.map(({ seat, points }) => [seat, points]))
      state.seats = state.seats.map((seat) => ({ ...seat, points: seat.points + (won.get(seat.id) ?? 0) }))
      state.race = { ...state.race, roundsPlayed: results.number }
      changeRound(state, () => ({ results }))
      restartExplorers(state)
    },
  },
  'race-called-off': {
    saved: false,
    apply(state): void {
      state.race = { ...state.race, ready: [], round: null }
      restartExplorers(state)
    },
  },
  'points-cleared': {
    saved: true,
    apply(state): void {
      state.seats = state.seats.map((seat) => ({ ...seat, points: 0 }))
    },
  },
}
