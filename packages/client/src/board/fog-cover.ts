import type { Maze } from '@mazemates/model/maze'
import type { Board } from './board.ts'
import { FOG_PALETTE } from './scene.ts'

const REMEMBERED = 1
const IN_SIGHT = 2

/** What a racer in fog has seen, in the order first seen, and what they see now. Cells are indices. */
export interface Seeing {
  readonly seen: ReadonlySet<number>
  readonly inSight: readonly number[]
}

/** Covers the cells that fog hides. It updates the board directly, since waiting for a render could show a frame uncovered. */
export class FogCover {
  private shown: Seeing | null = null
  private values = new Uint8Array()
  private lit: readonly number[] = []
  private seenCount = 0

  constructor(private readonly board: Board) {}

  /** Null lifts the fog. */
  draw(maze: Maze, fog: Seeing | null): void {
    if (fog !== this.shown) this.replace(maze, fog)
    const { lit, seenCount, values } = this
    if (!fog || fog.inSight === lit) return
    const dimmed = fog.seen.size > seenCount ? [...lit, ...[...fog.seen].slice(seenCount)] : lit
    for (const cell of dimmed) values[cell] = REMEMBERED
    for (const cell of fog.inSight) values[cell] = IN_SIGHT
    this.board.repaint([...dimmed, ...fog.inSight])
    this.lit = fog.inSight
    this.seenCount = fog.seen.size
  }

  private replace(maze: Maze, fog: Seeing | null): void {
    this.shown = fog
    this.values = new Uint8Array(fog ? maze.cells.length : 0)
    this.lit = []
    this.seenCount = 0
    this.board.update({ overlays: fog ? [{ values: this.values, palette: FOG_PALETTE }] : [] })
  }
}
