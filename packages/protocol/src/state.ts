import type { Explorer } from '@mazemates/model/explorer'
import type { Exercise } from './exercises/state.ts'
import type { ShownSlide } from './lessons/state.ts'
import type { MatchState } from './match/state.ts'
import type { MazeInPlay, Unpack } from './packed-puzzle.ts'
import type { NameRule, Seat } from './people/seat.ts'
import { liveRound, type RaceState } from './race/state.ts'
import type { WatchState } from './watch/state.ts'

export interface Settings {
  readonly onlyHostLeads: boolean
  /** Nobody new gets in, except by the host link. */
  readonly locked: boolean
  /** People who are not racing see nothing of a race in fog until it ends. */
  readonly hideFogRaces: boolean
  readonly names: NameRule
  /** The server passes on no reactions. */
  readonly noReactions?: boolean
}

export const DEFAULT_SETTINGS: Settings = { onlyHostLeads: false, locked: false, hideFogRaces: false, names: 'any' }

/** The ways to replace the whole maze, each as it follows a name: "Fox randomized the maze". */
export const ORIGIN_VERBS = {
  randomize: 'randomized the maze',
  reset: 'reset the maze',
  resize: 'resized the maze',
  import: 'imported a maze',
  restore: 'restored a version',
  undo: 'went back to an earlier maze',
  redo: 'went forward to a later maze',
} as const

export type MazeOrigin = keyof typeof ORIGIN_VERBS

export interface BuiltMaze extends MazeInPlay {
  /** How many edits it has had. */
  readonly version: number
  readonly origin: MazeOrigin
}

/**
 * A room as the server holds it and as each client mirrors it. Puzzles and explorers change in place.
 * Every other part is replaced when it changes, so a page can compare by identity.
 */
export interface RoomState {
  title: string
  settings: Settings
  seats: readonly Seat[]
  built: BuiltMaze
  /** By seat, in the maze in play. */
  readonly explorers: Map<number, Explorer>
  race: RaceState
  match: MatchState
  watch: WatchState
  /** Null while no lesson is under way. */
  slide: ShownSlide | null
  /** Oldest first. */
  exercises: readonly Exercise[]
}

/** How an event changes a room. */
export type EventRule<Event> = (state: RoomState, event: Event, unpack: Unpack) => void

export type EventRules<Event extends { type: string }> = {
  readonly [Type in Event['type']]: EventRule<Extract<Event, { type: Type }>>
}

export function mazeInPlay(state: RoomState): MazeInPlay {
  return liveRound(state)?.maze ?? state.built
}

export function findSeat(state: RoomState, id: number): Seat | undefined {
  return state.seats.find((seat) => seat.id === id)
}

export function nameOf(state: RoomState, seat: number): string {
  return findSeat(state, seat)?.name ?? 'Someone'
}
