import type { Position } from '@mazemates/model/position'
import type { Puzzle } from '@mazemates/model/puzzle'
import { type AreaEdit, isTooBig } from '@mazemates/sdk/building/drawing'
import type { Mark } from '../../board/scene.ts'
import { colorOfBrush } from './brush-color.ts'
import type { Editor } from './editor.ts'
import { cellsToBlame, whyNotHere } from './refusals.ts'
import { tool } from './tools.ts'

/** Only the latest refused cells of a stroke are crossed, so that a long one stays quick to draw. */
const MOST_CROSSES = 200

/** What my own pointer, keyboard cursor and unfinished edit put on the board. */
export function myMarks(editor: Editor, puzzle: Puzzle, mayEdit: boolean): Mark[] {
  const unsent = editor.unsent.value
  const cursor = editor.cursor.value
  const aim = cursor ?? editor.hover.value
  const marks = editor.pendingAreas.flatMap(areaMarks)
  if (unsent && 'area' in unsent) marks.push(...areaMarks(unsent))
  else if (unsent && unsent.tool !== 'terrain') marks.push(...unsent.plan.refused.slice(-MOST_CROSSES).map(cross))
  if (aim && mayEdit && tool.value !== 'pan' && !(unsent && 'area' in unsent)) marks.push(...aimMarks(puzzle, aim))
  if (cursor) marks.push({ ...cursor, shape: 'brackets' })
  return marks
}

function cross(cell: Position): Mark {
  return { ...cell, shape: 'cross' }
}

function aimMarks(puzzle: Puzzle, cell: Position): Mark[] {
  if (!puzzle.maze.inMaze(cell)) return []
  if (!whyNotHere(puzzle, cell)) return [{ ...cell, shape: 'box' }]
  return [{ ...cellsToBlame(puzzle.maze, tool.value, cell), shape: 'box', color: 'danger' }, cross(cell)]
}

function areaMarks(edit: AreaEdit): Mark[] {
  if (isTooBig(edit)) return [{ ...edit.area, shape: 'box', color: 'danger' }]
  const box: Mark = { ...edit.area, shape: 'box' }
  return edit.tool === 'recarve' ? [box] : [{ ...edit.area, shape: 'tint', color: colorOfBrush(edit) }, box]
}
