import type { Finish, ProgressBySeat } from '@mazemates/model/rounds/round-kind'
import { restartExplorers } from '../explorers.ts'
import type { EventRules, RoomState } from '../state.ts'
import { type PackedRound, type RaceSetup, type Round, type RoundResults, unpackRound } from './state.ts'

export type RaceEvent =
  | { type: 'race-setup-changed'; changes: Partial<RaceSetup> }
  | { type: 'ready-changed'; seat: number; ready: boolean }
  | { type: 'race-started'; round: PackedRound }
  | { type: 'progress-made'; progress: ProgressBySeat }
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
    apply(state, { changes }): void {
      state.race = { ...state.race, setup: { ...state.race.setup, ...changes } }
    },
  },
  'ready-changed': {
    apply(state, { seat, ready }): void {
      const others = state.race.ready.filter((id) => id !== seat)
      state.race = { ...state.race, ready: ready ? [...others, seat] : others }
    },
  },
  'race-started': {
    subject: 'round',
    apply(state, { round }): void {
      state.race = { ...state.race, ready: [], round: unpackRound(round) }
      restartExplorers(state)
    },
  },
  'progress-made': {
    subject: 'round',
    apply(state, event): void {
      changeRound(state, ({ progress }) => ({ progress: { ...progress, ...event.progress } }))
    },
  },
  'racer-finished': {
    subject: 'round',
    apply(state, { finish, endsAt }): void {
      changeRound(state, ({ finishes }) => ({
        endsAt,
        finishes: [...finishes, finish].sort((a, b) => a.time - b.time),
      }))
    },
  },
  'race-ended': {
    subject: 'round',
    apply(state, { results }): void {
      const won = new Map(results.placings.map(({ seat, points }) => [seat, points]))
      state.seats = state.seats.map((seat) => ({ ...seat, points: seat.points + (won.get(seat.id) ?? 0) }))
      state.race = { ...state.race, roundsPlayed: results.number }
      changeRound(state, () => ({ results }))
      restartExplorers(state)
    },
  },
  'race-called-off': {
    apply(state): void {
      state.race = { ...state.race, ready: [], round: null }
      restartExplorers(state)
    },
  },
  'points-cleared': {
    apply(state): void {
      state.seats = state.seats.map((seat) => ({ ...seat, points: 0 }))
    },
  },
}
