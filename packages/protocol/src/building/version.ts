import type { Size } from '@mazemates/model/maze'

/**
 * Of the versions that are kept automatically, an untouched random maze is `generated` and any other is `drawn`.
 * An `unsent` one holds someone's strokes that reached the room too late to be drawn.
 */
export type VersionKind = 'named' | 'drawn' | 'generated' | 'unsent'

export interface Thumbnail extends Size {
  /**
   * Row by row: 0 where all cells are closed, up to 255 where all are open.
   * Not bytes, since Socket.IO hangs up on a message with more than ten binary parts.
   */
  readonly shades: readonly number[]
  /** Row by row, the mean cost of the open cells, rounded. Left out where all are plain floor. */
  readonly costs?: readonly number[]
}

/** An entry in a room's history. */
export interface Version extends Size {
  readonly id: string
  readonly kind: VersionKind
  /** Its name, or when it was kept, as in "Before Fox randomized the maze". */
  readonly label: string
  readonly savedAt: number
  /** The seat that named it, or whose change it was kept for. Left out where that is not known. */
  readonly by?: number
  /** @internal */
  readonly thumbnail: Thumbnail
}
