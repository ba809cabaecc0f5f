import type { Size } from '@mazemates/model/maze'

/** `generated` is an untouched random or empty maze, and `drawn` any other that was kept automatically. */
export type VersionKind = 'named' | 'drawn' | 'generated'

export interface Thumbnail extends Size {
  /**
   * Row by row: 0 where all cells are closed, up to 255 where all are open.
   * Not bytes, since Socket.IO hangs up on a message with more than ten binary parts.
   */
  readonly shades: readonly number[]
}

/** An entry in a room's history. */
export interface Version extends Size {
  readonly id: string
  readonly kind: VersionKind
  /** The name that it was given, or what it was kept before, as in "Before Fox randomized". */
  readonly label: string
  readonly savedAt: number
  /** @internal */
  readonly thumbnail: Thumbnail
}
