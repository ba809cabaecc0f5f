import type { PackedPuzzle } from '@mazemates/protocol/packed-puzzle'
import { Sheet, type Way } from './sheet.ts'

/** Replacements of the whole maze that can be undone in a row. History reaches further back. */
const REPLACEMENTS_KEPT = 5

/** A maze that someone replaced, with everyone's steps on it. */
export interface PutAside {
  readonly by: number
  readonly maze: PackedPuzzle
  readonly sheet: Sheet
}

/** The steps on the built maze, and the mazes before and after it. It lasts while the room is in memory. */
export class UndoBook {
  sheet = new Sheet()
  private readonly aside: Record<Way, PutAside[]> = { undo: [], redo: [] }

  /** The maze that this seat could go back or forward to. */
  replacement(seat: number, way: Way): PutAside | null {
    const latest = this.aside[way].at(-1)
    return latest?.by === seat ? latest : null
  }

  /** `way` says that the replacement was itself an undo or a redo. */
  recordReplacement(by: number, oldMaze: PackedPuzzle, way?: Way): void {
    const stack = this.aside[way === 'undo' ? 'redo' : 'undo']
    stack.push({ by, maze: oldMaze, sheet: this.sheet })
    if (stack.length > REPLACEMENTS_KEPT) stack.shift()
    if (!way) this.forgetRedo()
    this.sheet = (way && this.aside[way].pop()?.sheet) || new Sheet()
  }

  /** New work must not be swept away by redoing a replacement. */
  forgetRedo(): void {
    this.aside.redo = []
  }
}
