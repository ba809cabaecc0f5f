import type { Size } from '../../maze.ts'
import type { Pixels } from '../../shapes/picture.ts'
import type { PictureKind } from './file-kinds.ts'

/** A picture that has passed our checks. Its size is as stored, before a JPEG is turned upright. */
export interface Painting extends Size {
  readonly kind: PictureKind
  readonly bytes: Uint8Array
}

/** Decodes a picture, upright and shrunk to fit a square of this side. The page and the command line each have one. */
export type Painter = (painting: Painting, side: number) => Promise<Painted>
export type Painted = Pixels | 'damaged' | 'too-heavy'

export interface Decoded {
  readonly ok: true
  readonly pixels: Pixels
  /** Below 1 if the picture was shrunk. */
  readonly scale: number
  readonly notes: readonly string[]
}
