import type { Maze } from '@mazemates/model/maze'
import type { Position } from '@mazemates/model/position'
import type { Brush } from '@mazemates/protocol/building/stroke'
import { LIMITS } from '@mazemates/protocol/limits'
import type { AreaEdit, Drawing } from '@mazemates/sdk/building/drawing'
import { lineBetween, nearestInside, rectangleBetween } from './shapes.ts'

/** An edit being drawn. Call it with each cell that the pointer reaches, and it returns the whole edit so far. */
export type Draft = (cell: Position) => Drawing

export function brushDraft(maze: Maze, brush: Brush, from: Position): Draft {
  const cells = new Map<number, Position>()
  let last = from
  return (to) => {
    for (const cell of lineBetween(last, to)) {
      if (maze.inMaze(cell) && cells.size < LIMITS.strokeCells) cells.set(maze.indexOf(cell), cell)
    }
    last = to
    return { ...brush, cells: [...cells.values()] }
  }
}

export function lineDraft(maze: Maze, brush: Brush, from: Position): Draft {
  return (to) => ({ ...brush, cells: lineBetween(from, nearestInside(to, maze)) })
}

export function areaDraft(maze: Maze, brush: Omit<AreaEdit, 'area'>, from: Position): Draft {
  return (to) => ({ ...brush, area: rectangleBetween(from, nearestInside(to, maze)) })
}

/** The explorer or the goal goes with the pointer until it is let go. */
export function placeDraft(maze: Maze, brush: Brush): Draft {
  return (to) => ({ ...brush, cells: [nearestInside(to, maze)] })
}
