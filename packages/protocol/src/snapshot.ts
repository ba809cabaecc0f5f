import type { LayerValue } from '@mazemates/model/layers'
import type { Position } from '@mazemates/model/position'
import type { RoomEvent } from './events.ts'
import { type PackedExplorer, unpackExplorer } from './explorers.ts'
import type { Keys } from './links.ts'
import { type MatchState, NO_MATCH } from './match/state.ts'
import { type PackedPuzzle, unpackPuzzle } from './packed-puzzle.ts'
import { type PackedRound, type RaceState, unpackRound } from './race/state.ts'
import type { BuiltMaze, RoomState } from './state.ts'

/** A room's state as plain data. */
export interface PackedState extends Omit<RoomState, 'built' | 'explorers' | 'race' | 'match' | 'slide' | 'exercises'> {
  readonly built: Omit<BuiltMaze, 'puzzle'> & { readonly maze: PackedPuzzle }
  readonly explorers: readonly PackedExplorer[]
  readonly race: Omit<RaceState, 'round'> & { readonly round: PackedRound | null }
  /** A client that does not know matches is sent none, and a server of release 1.0.0 has none. */
  readonly match?: MatchState
  readonly slide?: RoomState['slide']
  /** The same holds for exercises. */
  readonly exercises?: RoomState['exercises']
}

/** News for one racer in fog. Cells are indices. */
export interface Sight {
  /** The racer's own moves that the server has taken. In fog these come in place of the room's ticks. */
  readonly moves: string
  readonly open: readonly number[]
  readonly closed: readonly number[]
  /** The values that the open cells have in the maze's layers. */
  readonly painted?: readonly LayerValue[]
  /** Sent with the cell that it is on. */
  readonly goal?: Position
  /** All the rivals in sight, if that has changed. */
  readonly rivals?: readonly PackedExplorer[]
}

/** The links and the code that a seat may pass on. */
export interface Invitation {
  readonly keys: Partial<Keys> & Pick<Keys, 'watch'>
  /** The code leads to the play link, so spectators have none. */
  readonly code: string | null
}

/** A room as one connection may see it. It is sent on joining, and again whenever what they may see changes. */
export interface Snapshot {
  /** The number of the last batch of events that it includes. */
  readonly seq: number
  readonly serverTime: number
  /** This changes when the server is upgraded. */
  readonly release: string
  readonly seat: number
  readonly invitation: Invitation
  readonly state: PackedState
  /** Events that the snapshot already includes. A client tells the player of them, and does not apply them. */
  readonly news: readonly RoomEvent[]
  /** For a racer, the cells that they have stood on in this round. */
  readonly walked: readonly number[]
  /** For a racer in fog, all that they have been sent so far. */
  readonly sight: Sight | null
}

export function unpackState({ built: { maze, ...built }, explorers, race, match, ...rest }: PackedState): RoomState {
  return {
    ...rest,
    built: { ...built, puzzle: unpackPuzzle(maze) },
    explorers: new Map(explorers.map(unpackExplorer)),
    race: { ...race, round: race.round && unpackRound(race.round) },
    match: match ?? NO_MATCH,
    slide: rest.slide ?? null,
    exercises: rest.exercises ?? [],
  }
}
