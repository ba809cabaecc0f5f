import type { Position } from '@mazemates/model/position'
import type { Puzzle } from '@mazemates/model/puzzle'
import type { Refusal } from '@mazemates/protocol/answer'
import { TOOLS, whyNotCell } from '@mazemates/protocol/building/stroke'
import { LIMITS } from '@mazemates/protocol/limits'
import type { Mark } from '../../board/scene.ts'
import type { AreaEdit } from './draft.ts'
import type { Editor } from './editor.ts'
import { causeOf } from './refusals.ts'
import { tool } from './tools.ts'

/** Only the latest refused cells of a stroke are crossed, so that a long one stays quick to draw. */
const MOST_CROSSES = 200

/** What the tool in hand would be told at this cell. */
export function whyNotHere(puzzle: Puzzle, cell: Position): Refusal | null {
  const cellTool = TOOLS.find((name) => name === tool.value)
  return cellTool ? whyNotCell(puzzle, cellTool, cell) : null
}

export function isTooBig({ area }: AreaEdit): boolean {
  return area.width * area.height > LIMITS.areaCells
}

/** What my own pointer, keyboard cursor and unfinished edit put on the board. */
export function myMarks(editor: Editor, puzzle: Puzzle, leads: boolean): Mark[] {
  const sketch = editor.sketch.value
  const cursor = editor.cursor.value
  const aim = cursor ?? editor.hover.value
  const marks = editor.areasOnTheirWay.value.flatMap(areaMarks)
  if (sketch && 'area' in sketch) marks.push(...areaMarks(sketch))
  else if (sketch) marks.push(...sketch.plan.refused.slice(-MOST_CROSSES).map(cross))
  if (aim && leads && tool.value !== 'pan' && !(sketch && 'area' in sketch)) marks.push(...aimMarks(puzzle, aim))
  if (cursor) marks.push({ ...cursor, shape: 'brackets' })
  return marks
}

function cross(cell: Position): Mark {
  return { ...cell, shape: 'cross' }
}

function aimMarks(puzzle: Puzzle, cell: Position): Mark[] {
  if (!puzzle.maze.inMaze(cell)) return []
  if (!whyNotHere(puzzle, cell)) return [{ ...cell, shape: 'box' }]
  return [{ ...causeOf(puzzle.maze, tool.value, cell), shape: 'box', color: 'danger' }, cross(cell)]
}

function areaMarks(edit: AreaEdit): Mark[] {
  if (isTooBig(edit)) return [{ ...edit.area, shape: 'box', color: 'danger' }]
  const box: Mark = { ...edit.area, shape: 'box' }
  return edit.tool === 'fill' ? [{ ...edit.area, shape: 'tint', color: 'hedge' }, box] : [box]
}
