import type { RoomEvent } from '@mazemates/protocol/events'
import { bytesOfPacked, type PackedPuzzle } from '@mazemates/protocol/packed-puzzle'
import { type UndoOrRedo, UndoStacks, type UndoStep } from './undo-stacks.ts'

/** Replacements of the whole maze that can be undone in a row. History reaches further back. */
const REPLACEMENTS_KEPT = 5

/** A maze that someone replaced, with everyone's undo stacks for it. */
interface ReplacedMaze {
  /** Null once that seat is removed. */
  by: number | null
  readonly maze: PackedPuzzle
  /** Of the file that the maze came from. */
  readonly title: string
  readonly stacks: UndoStacks
}

/** The undo stacks for the built maze, and the mazes before and after it. None of this is stored. */
export class UndoHistory {
  stacks = new UndoStacks()
  private readonly replaced: Record<UndoOrRedo, ReplacedMaze[]> = { undo: [], redo: [] }

  /** An estimate of the memory that it all takes. */
  get bytes(): number {
    const { undo, redo } = this.replaced
    return [...undo, ...redo].reduce(
      (sum, { maze, stacks }) => sum + bytesOfPacked(maze) + stacks.bytes,
      this.stacks.bytes,
    )
  }

  /** Drops the oldest replaced mazes, which History still has, and then the oldest steps. */
  trimTo(bytes: number): void {
    const { undo, redo } = this.replaced
    while (this.bytes > bytes && undo.length + redo.length > 0) (undo.length > 0 ? undo : redo).shift()
    this.stacks.trimTo(bytes)
  }

  has(seat: number, way: UndoOrRedo): boolean {
    return this.stacks.hasStep(seat, way) || this.replacement(seat, way) !== null
  }

  /** The maze that this seat could go back or forward to. */
  replacement(seat: number, way: UndoOrRedo): ReplacedMaze | null {
    const latest = this.replaced[way].at(-1)
    return latest?.by === seat ? latest : null
  }

  /** `way` says that the replacement was itself an undo or a redo. */
  recordReplacement(by: number, old: Pick<ReplacedMaze, 'maze' | 'title'>, way?: UndoOrRedo): void {
    const stack = this.replaced[way === 'undo' ? 'redo' : 'undo']
    stack.push({ ...old, by, stacks: this.stacks })
    if (stack.length > REPLACEMENTS_KEPT) stack.shift()
    if (!way) this.replaced.redo = []
    this.stacks = (way && this.replaced[way].pop()?.stacks) || new UndoStacks()
  }

  recordEdit(by: number, undoStep: UndoStep, way?: UndoOrRedo): void {
    this.stacks.record(by, undoStep, way)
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
