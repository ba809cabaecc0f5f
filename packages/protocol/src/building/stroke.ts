import type { Position } from '@mazemates/model/position'
import type { Puzzle } from '@mazemates/model/puzzle'
import { type Refusal, refuse } from '../answer.ts'
import { LIMITS } from '../limits.ts'
import { applyEdit, type Edit } from './edit.ts'

export const TOOLS = ['clear', 'fill', 'explorer', 'goal'] as const
export type Tool = (typeof TOOLS)[number]

export interface Stroke {
  readonly tool: Tool
  /** In the order drawn. Placing the explorer or the goal uses the last. */
  readonly cells: readonly Position[]
}

export interface StrokePlan {
  readonly edit: Edit
  readonly refused: Position[]
  /** Why the first of them was refused. */
  readonly reason: Refusal | null
}

/** Whether it can be planned at all. A client checks this before it guesses. */
export function isStroke({ tool, cells }: Stroke): boolean {
  const isCell = (cell: Position): boolean => Number.isInteger(cell?.x) && Number.isInteger(cell?.y)
  return TOOLS.includes(tool) && Array.isArray(cells) && cells.length <= LIMITS.strokeCells && cells.every(isCell)
}

/** Why this tool cannot be used on this cell, or null if it can. */
export function whyNotCell(puzzle: Puzzle, tool: Tool, cell: Position): Refusal | null {
  if (!puzzle.maze.inMaze(cell)) return refuse('outside', 'That cell is outside the maze.')
  const open = puzzle.canEnter(cell)
  switch (tool) {
    case 'clear':
      if (open || !puzzle.maze.completesSquare(cell)) return null
      return refuse('square', 'That cell stays closed: clearing it would open a 2x2 square.')
    case 'fill':
      if (puzzle.isExplorerAt(cell))
        return refuse('occupied', 'The start stays open. Place the explorer elsewhere first.')
      return puzzle.isGoalAt(cell) ? refuse('occupied', 'The goal stays open. Place it elsewhere first.') : null
    default:
      return open ? null : refuse('wall', `The ${tool} needs an open cell, and that one is a wall.`)
  }
}

/** What a stroke would change. The puzzle is left as it was. */
export function planStroke(puzzle: Puzzle, { tool, cells }: Stroke): StrokePlan {
  const places = tool === 'explorer' || tool === 'goal'
  const opened: number[] = []
  const closed: number[] = []
  const refused: Position[] = []
  let reason: Refusal | null = null
  let ends: Pick<Edit, 'start' | 'goal'> = {}

  for (const { x, y } of places ? cells.slice(-1) : cells) {
    const cell = { x, y }
    const refusal = whyNotCell(puzzle, tool, cell)
    if (refusal) {
      refused.push(cell)
      reason ??= refusal
    } else if (places) {
      ends = tool === 'goal' ? { goal: cell } : { start: cell }
    } else if (puzzle.canEnter(cell) !== (tool === 'clear')) {
      // Each cell is judged with the ones before it in place.
      puzzle[tool](cell)
      const changed = tool === 'clear' ? opened : closed
      changed.push(puzzle.maze.indexOf(cell))
    }
  }
  applyEdit(puzzle, { opened: closed, closed: opened })
  return { edit: { opened, closed, ...ends }, refused, reason }
}
