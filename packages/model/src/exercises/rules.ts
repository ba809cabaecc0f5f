import { nameCell } from '../position.ts'
import type { SearchName } from '../search/searches.ts'
import type { OpenSheet } from './sheet.ts'
import type { Slip } from './slips.ts'

/** The cells that a pupil chose, by index and in order. The start is given, so it is never the first. */
export type Cells = readonly number[]

/** The first wrong step of an answer. */
export interface Mistake {
  /** How many cells before it were right. */
  readonly place: number
  readonly slip: Slip
  /** A right answer that begins with those cells. */
  readonly right: Cells
}

/** All that differs between the kinds of exercise. */
export interface Rules {
  /** The search whose playback explains an answer. */
  readonly search: SearchName
  readonly hasTerrain: boolean
  /** The same for every sheet that is dealt. */
  readonly visits: number
  /** Whether the sheet tests what the exercise is about, and is about as hard as the others. */
  isFair(sheet: OpenSheet): boolean
  solve(sheet: OpenSheet): Cells
  /** Why these open cells cannot be handed in yet, or null. */
  whyUnfinished(sheet: OpenSheet, cells: Cells): string | null
  findMistake(sheet: OpenSheet, cells: Cells): Mistake | null
  /** The step of the search's playback that shows what was right at this place. */
  stepOf(sheet: OpenSheet, place: number): number
  /** What the pupil did, and what was right. */
  describe(sheet: OpenSheet, cells: Cells, mistake: Mistake): string
}

/** How many cells two lists have in common before they first differ. */
export function sharedLength(a: Cells, b: Cells): number {
  let length = 0
  while (length < a.length && a[length] === b[length]) length++
  return length
}

export function nameSheetCell({ maze }: OpenSheet, cell: number): string {
  return nameCell(maze.positionOf(cell))
}
