import type { Maze } from '@mazemates/model/maze'
import type { RoomEvent } from '@mazemates/protocol/events'
import type { PackedPuzzle } from '@mazemates/protocol/packed-puzzle'
import { type UndoOrRedo, UndoStacks, type UndoStep } from './undo-stacks.ts'

/** Replacements of the whole maze that can be undone in a row. History reaches further back. */
const REPLACEMENTS_KEPT = 5

/** A maze that someone replaced, with everyone's undo stacks for it. */
interface ReplacedMaze {
  /** Null once that seat is removed. */
  by: number | null
  readonly maze: PackedPuzzle
  readonly stacks: UndoStacks
}

/** The undo stacks for the built maze, and the mazes before and after it. None of this is stored. */
export class UndoHistory {
  stacks = new UndoStacks()
  private readonly replaced: Record<UndoOrRedo, ReplacedMaze[]> = { undo: [], redo: [] }

  has(seat: number, way: UndoOrRedo): boolean {
    return this.stacks.hasStep(seat, way) || this.replacement(seat, way) !== null
  }

  /** The maze that this seat could go back or forward to. */
  replacement(seat: number, way: UndoOrRedo): ReplacedMaze | null {
    const latest = this.replaced[way].at(-1)
    return latest?.by === seat ? latest : null
  }

  /** `way` says that the replacement was itself an undo or a redo. */
  recordReplacement(by: number, oldMaze: PackedPuzzle, way?: UndoOrRedo): void {
    const stack = this.replaced[way === 'undo' ? 'redo' : 'undo']
    stack.push({ by, maze: oldMaze, stacks: this.stacks })
    if (stack.length > REPLACEMENTS_KEPT) stack.shift()
    if (!way) this.replaced.redo = []
    this.stacks = (way && this.replaced[way].pop()?.stacks) || new UndoStacks()
  }

  recordEdit(by: number, maze: Maze, undoStep: UndoStep, way?: UndoOrRedo): void {
    this.stacks.record(by, maze, undoStep, way)
    // Redoing a replacement would sweep away new work, or anything that someone else has done since.
    if (!way || !this.replacement(by, 'redo')) this.replaced.redo = []
  }

  observe(event: RoomEvent): void {
    if (event.type !== 'seat-removed') return
    this.stacks.forget(event.seat)
    for (const earlier of [...this.replaced.undo, ...this.replaced.redo]) {
      earlier.stacks.forget(event.seat)
      if (earlier.by === event.seat) earlier.by = null
    }
  }
}
