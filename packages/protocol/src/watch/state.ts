import type { Position } from '@mazemates/model/position'
import type { SearchOptions } from '@mazemates/model/search/searches'

/** All that a client needs to run the same search itself. */
export interface Playback extends SearchOptions {
  readonly leader: number
  readonly start: Position
  readonly goal: Position
  /** On the server's clock. */
  readonly startedAt: number
}

export interface WatchState {
  readonly playback: Playback | null
}

export const NO_WATCH: WatchState = { playback: null }
