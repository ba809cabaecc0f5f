import type { Puzzle } from '@mazemates/model/puzzle'
import type { Rectangle } from '@mazemates/model/rectangle'
import { applyEdit, type Edit } from '@mazemates/protocol/building/edit'
import type { AreaTool } from '@mazemates/protocol/building/pointer'
import { cellsIn } from '@mazemates/protocol/building/pointer'
import { planStroke, type Stroke } from '@mazemates/protocol/building/stroke'
import { LIMITS } from '@mazemates/protocol/limits'

export interface AreaEdit {
  readonly tool: AreaTool
  /** For the `terrain` tool. */
  readonly cost?: number
  readonly area: Rectangle
}

/** What one drag of a tool asks for. */
export type Drawing = Stroke | AreaEdit

export function isTooBig({ area }: AreaEdit): boolean {
  return area.width * area.height > LIMITS.areaCells
}

/** What the drawing would change. That is nothing for a re-carve, since only the server knows how it will carve. */
export function editOf(puzzle: Puzzle, drawing: Drawing): Edit {
  if (!('area' in drawing)) return planStroke(puzzle, drawing).edit
  const { tool, cost, area } = drawing
  if (tool === 'recarve' || isTooBig(drawing)) return { opened: [], closed: [] }
  return planStroke(puzzle, { tool, cost, cells: cellsIn(area) }).edit
}

/** A copy of the puzzle with the edits made. It comes out the same whether or not the puzzle shows them already. */
export function withEdits(puzzle: Puzzle, edits: readonly { readonly edit: Edit }[]): Puzzle {
  const copy = puzzle.clone()
  for (const { edit } of edits) applyEdit(copy, edit)
  return copy
}

/** Whether two puzzles have the same size, walls, terrain and ends, and the same 2x2 rule. */
export function looksAlike(a: Puzzle, b: Puzzle): boolean {
  const outline = (puzzle: Puzzle): string =>
    JSON.stringify([puzzle.getWidth(), puzzle.getHeight(), puzzle.getExplorerPosition(), puzzle.getGoal()])
  if (outline(a) !== outline(b) || a.maze.isOpenField !== b.maze.isOpenField) return false
  return areEqual(a.maze.toBits(), b.maze.toBits()) && areEqual(a.maze.copyCosts(), b.maze.copyCosts())
}

function areEqual(a: Uint8Array, b: Uint8Array): boolean {
  return a.every((byte, at) => byte === b[at])
}
