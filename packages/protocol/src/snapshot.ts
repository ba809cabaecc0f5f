import type { RoomEvent } from './events.ts'
import { type PackedExplorer, unpackExplorer } from './explorers.ts'
import type { Keys } from './links.ts'
import { type PackedPuzzle, unpackPuzzle } from './packed-puzzle.ts'
import { type PackedRound, unpackRound } from './race/packed-round.ts'
import type { Sight } from './race/sight.ts'
import type { RaceState } from './race/state.ts'
import type { BuiltMaze, RoomState } from './state.ts'

/** A room's state as plain data. */
export interface PackedState extends Omit<RoomState, 'built' | 'explorers' | 'race'> {
  readonly built: Omit<BuiltMaze, 'puzzle'> & { readonly maze: PackedPuzzle }
  readonly explorers: readonly PackedExplorer[]
  readonly race: Omit<RaceState, 'round'> & { readonly round: PackedRound | null }
}

/** What a seat may pass on. */
export interface Invitation {
  readonly keys: Partial<Keys> & Pick<Keys, 'watch'>
  /** It leads to the play link, so spectators have none. */
  readonly code: string | null
}

/** A room as one connection may see it. It is sent on joining, and again whenever what they may see changes. */
export interface Snapshot {
  /** The number of the last batch of events that it includes. */
  readonly seq: number
  readonly serverTime: number
  /** It changes when the server is upgraded. */
  readonly release: string
  readonly seat: number
  readonly invitation: Invitation
  readonly state: PackedState
  /** The events that it was sent in place of: to tell the player about, not to apply. */
  readonly news: readonly RoomEvent[]
  /** For a racer, the cells that they have stood on in this round. */
  readonly walked: readonly number[]
  /** For a racer in fog, all that they have been sent so far. */
  readonly sight: Sight | null
}

export function unpackState({ built: { maze, ...built }, explorers, race, ...rest }: PackedState): RoomState {
  return {
    ...rest,
    built: { ...built, puzzle: unpackPuzzle(maze) },
    explorers: new Map(explorers.map(unpackExplorer)),
    race: { ...race, round: race.round && unpackRound(race.round) },
  }
}
