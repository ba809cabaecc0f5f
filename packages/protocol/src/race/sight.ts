import type { Position } from '@mazemates/model/position'
import type { PackedExplorer } from '../explorers.ts'

/** News for one racer in fog. Cells are indices. */
export interface Sight {
  /** Their own moves that the server has taken, in place of the room's shared packet. */
  readonly moves: string
  readonly open: readonly number[]
  readonly closed: readonly number[]
  /** Once it is among the cells sent. */
  readonly goal?: Position
  /** All the rivals in sight, if that has changed. */
  readonly rivals?: readonly PackedExplorer[]
}
