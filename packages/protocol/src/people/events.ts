import { settleExplorers } from '../explorers.ts'
import type { Feature } from '../features.ts'
import type { LinkKind } from '../links.ts'
import { liveRound, renamedIn } from '../race/state.ts'
import type { EventRules, RoomState, Settings } from '../state.ts'
import { type Presence, REMOVED_NAME, type Seat } from './seat.ts'

type SeatChanges = Partial<Pick<Seat, 'name' | 'color' | 'animal' | 'role' | 'standIn' | 'namedByHost' | 'tab'>>

export type PeopleEvent =
  | { type: 'seat-added'; seat: Seat }
  | { type: 'seat-changed'; seat: number; changes: SeatChanges }
  | { type: 'seat-removed'; seat: number }
  | { type: 'presence-changed'; seat: number; presence: Presence; missing?: readonly Feature[] }
  | { type: 'settings-changed'; by: number; changes: Partial<Settings> }
  | { type: 'title-changed'; by: number; title: string; fromFile?: true }
  | { type: 'link-replaced'; by: number; link: LinkKind }

/** The seat cannot rejoin this round, since that would send it back to the start in the middle of its run. */
function withdrawFromRace(state: RoomState, id: number): void {
  const others = (seats: readonly number[]): number[] => seats.filter((seat) => seat !== id)
  const { ready, round } = state.race
  const live = liveRound(state)
  state.race = { ...state.race, ready: others(ready), round: live ? { ...live, racers: others(live.racers) } : round }
}

function renameOnPodium(state: RoomState, id: number, name: string): void {
  const { round } = state.race
  if (round?.results) state.race = { ...state.race, round: { ...round, results: renamedIn(round.results, id, name) } }
}

function changeSeat(state: RoomState, id: number, changes: Partial<Seat>): void {
  state.seats = state.seats.map((seat) => (seat.id === id ? { ...seat, ...changes } : seat))
  if (changes.name) renameOnPodium(state, id, changes.name)
  if (changes.role === 'spectator') withdrawFromRace(state, id)
  settleExplorers(state)
}

export const peopleEvents: EventRules<PeopleEvent> = {
  'seat-added'(state, { seat }): void {
    state.seats = [...state.seats, seat]
    settleExplorers(state)
  },
  'seat-changed': (state, { seat, changes }): void => changeSeat(state, seat, changes),
  'seat-removed'(state, { seat }): void {
    state.seats = state.seats.filter(({ id }) => id !== seat)
    withdrawFromRace(state, seat)
    renameOnPodium(state, seat, REMOVED_NAME)
    settleExplorers(state)
  },
  'presence-changed': (state, { seat, presence, missing }): void => changeSeat(state, seat, { presence, missing }),
  'settings-changed'(state, { changes }): void {
    state.settings = { ...state.settings, ...changes }
  },
  // Keys are not part of the shared state: each connection gets its own in a snapshot.
  'link-replaced'(): void {},
  'title-changed'(state, { title }): void {
    state.title = title
  },
}
