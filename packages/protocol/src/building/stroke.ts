import type { LayerValue } from '@mazemates/model/layers'
import type { Position } from '@mazemates/model/position'
import type { Puzzle } from '@mazemates/model/puzzle'
import { FLOOR_COST, isCost, layerValueOf } from '@mazemates/model/terrain'
import { type Refusal, refuse } from '../answer.ts'
import { LIMITS } from '../limits.ts'
import { type Edit, painting } from './edit.ts'

export const TOOLS = ['clear', 'fill', 'explorer', 'goal', 'terrain'] as const
export type Tool = (typeof TOOLS)[number]

/** What a stroke is drawn with. */
export interface Brush {
  readonly tool: Tool
  /** What the `terrain` tool makes its cells cost, from 1 to 9. */
  readonly cost?: number
}

export interface Stroke extends Brush {
  /** In the order drawn. Placing the explorer or the goal uses the last. */
  readonly cells: readonly Position[]
}

export interface StrokePlan {
  readonly edit: Edit
  /** The cells that the stroke was allowed on, whether or not it changed them. */
  readonly drawnOver: readonly number[]
  readonly refused: Position[]
  /** Why the first of those cells was refused. */
  readonly reason: Refusal | null
}

/** Whether this is well formed enough to plan. A client checks it before it predicts the stroke. */
export function isStroke({ tool, cost, cells }: Stroke): boolean {
  if (tool === 'terrain' && !isCost(cost)) return false
  const isCell = (cell: Position): boolean => Number.isInteger(cell?.x) && Number.isInteger(cell?.y)
  return TOOLS.includes(tool) && Array.isArray(cells) && cells.length <= LIMITS.strokeCells && cells.every(isCell)
}

/** Why this tool cannot be used on this cell, or null if it can. */
export function whyNotCell(puzzle: Puzzle, tool: Tool, cell: Position): Refusal | null {
  if (!puzzle.maze.inMaze(cell)) return refuse('outside', 'That cell is outside the maze.')
  const open = puzzle.canEnter(cell)
  switch (tool) {
    case 'clear':
      if (open || !puzzle.maze.breaksSquareRule(cell)) return null
      return refuse('square', 'That cell stays closed: clearing it would open a 2x2 square.')
    case 'fill':
      if (puzzle.isExplorerAt(cell))
        return refuse('occupied', 'The start stays open. Place the explorer elsewhere first.')
      return puzzle.isGoalAt(cell) ? refuse('occupied', 'The goal stays open. Place it elsewhere first.') : null
    case 'terrain':
      return open ? null : refuse('wall', 'Terrain needs an open cell, and that one is a wall.')
    default:
      return open ? null : refuse('wall', `The ${tool} needs an open cell, and that one is a wall.`)
  }
}

/** What a stroke would change. The puzzle is left as it was. */
export function planStroke(puzzle: Puzzle, { tool, cost = FLOOR_COST, cells }: Stroke): StrokePlan {
  const { maze } = puzzle
  const placesEnd = tool === 'explorer' || tool === 'goal'
  const opened: number[] = []
  const closed = new Set<number>()
  const painted = new Map<number, LayerValue>()
  const drawnOver: number[] = []
  const refused: Position[] = []
  let reason: Refusal | null = null
  let ends: Pick<Edit, 'start' | 'goal'> = {}

  for (const { x, y } of placesEnd ? cells.slice(-1) : cells) {
    const cell = { x, y }
    const refusal = whyNotCell(puzzle, tool, cell)
    if (!refusal && !placesEnd) drawnOver.push(maze.indexOf(cell))
    if (refusal) {
      refused.push(cell)
      reason ??= refusal
    } else if (placesEnd) {
      ends = tool === 'goal' ? { goal: cell } : { start: cell }
    } else if (tool === 'fill') {
      if (puzzle.canEnter(cell)) closed.add(maze.indexOf(cell))
    } else if (tool === 'terrain') {
      const index = maze.indexOf(cell)
      if (maze.costOf(index) !== cost) painted.set(index, ['cost', index, layerValueOf(cost)])
    } else if (!puzzle.canEnter(cell)) {
      // Opened for now, so that the 2x2 rule judges each cell with the ones before it in place.
      maze.setStateFor(cell, 'OPEN')
      opened.push(maze.indexOf(cell))
    }
  }
  for (const cell of opened) maze.setStateAt(cell, 'CLOSED')
  return {
    edit: { opened, closed: [...closed], ...painting([...painted.values()]), ...ends },
    drawnOver,
    refused,
    reason,
  }
}
