import { TITLE_LABEL } from '../labels.ts'
import { findMazeCode } from '../link/address.ts'
import { readMazeLink } from '../link/maze-link.ts'
import type { ImportRefusal, Reading } from './reading.ts'

const TITLE_LINE = new RegExp(`^(?:"?# )?${TITLE_LABEL}.*`, 'm')

/** Null unless the text holds a maze link. One in a title does not count: the maze is then the rows below it. */
export function readLink(text: string): Reading | ImportRefusal | null {
  const untitled = text.replace(TITLE_LINE, '')
  if (findMazeCode(untitled) === null) return null
  const linked = readMazeLink(untitled)
  if (!linked.ok) return linked
  const { puzzle, title } = linked
  const goal = puzzle.getGoal()
  const start = puzzle.getExplorerPosition()
  return { ok: true, maze: puzzle.maze, start, goals: goal ? [goal] : [], allEndsMarked: true, title, notes: [] }
}
