import { parseText } from '../formats/text.ts'
import type { Maze } from '../maze.ts'
import type { Position } from '../position.ts'

/** What one pupil is given to work on. It holds no part of the answer. */
export interface Sheet {
  /** Rows of text, as `parseText` reads them. It is never a seed, since a later release may carve differently. */
  readonly maze: string
  /** For `order`, how many visits to name after the start. For `container`, how many have been made. Otherwise 0. */
  readonly visits: number
}

/** A sheet with its maze read. */
export interface OpenSheet {
  readonly maze: Maze
  readonly start: Position
  readonly goal: Position
  readonly visits: number
}

export function openSheet({ maze, visits }: Sheet): OpenSheet {
  const puzzle = parseText(maze)
  const ends = { start: puzzle.getExplorerPosition() as Position, goal: puzzle.getGoal() as Position }
  return { maze: puzzle.maze, ...ends, visits }
}
