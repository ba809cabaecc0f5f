import type { Maze } from '@mazemates/model/maze'
import type { RoomEvent } from '@mazemates/protocol/events'
import type { PackedPuzzle } from '@mazemates/protocol/packed-puzzle'
import { Sheet, type Step, type Way } from './sheet.ts'

/** Replacements of the whole maze that can be undone in a row. History reaches further back. */
const REPLACEMENTS_KEPT = 5

/** A maze that someone replaced, with everyone's steps on it. */
interface PutAside {
  /** Null once that seat is removed. */
  by: number | null
  readonly maze: PackedPuzzle
  readonly sheet: Sheet
}

/** The steps on the built maze, and the mazes before and after it. It lasts while the room is in memory. */
export class UndoBook {
  sheet = new Sheet()
  private readonly aside: Record<Way, PutAside[]> = { undo: [], redo: [] }

  has(seat: number, way: Way): boolean {
    return this.sheet.hasStep(seat, way) || this.replacement(seat, way) !== null
  }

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
    if (!way) this.aside.redo = []
    this.sheet = (way && this.aside[way].pop()?.sheet) || new Sheet()
  }

  recordEdit(by: number, maze: Maze, back: Step, way?: Way): void {
    this.sheet.record(by, maze, back, way)
    // New work, and all of a colleague's, must not be swept away by redoing a replacement.
    if (!way || !this.replacement(by, 'redo')) this.aside.redo = []
  }

  observe(event: RoomEvent): void {
    if (event.type !== 'seat-removed') return
    this.sheet.forget(event.seat)
    for (const earlier of [...this.aside.undo, ...this.aside.redo]) {
      earlier.sheet.forget(event.seat)
      if (earlier.by === event.seat) earlier.by = null
    }
  }
}
