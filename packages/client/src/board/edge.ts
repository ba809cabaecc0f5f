import type { Maze } from '@mazemates/model/maze'
import { isFog, type Scene } from './scene.ts'

/** What is round the maze: a plain band, a hedge on the cells just outside it, or only its own outer wall. */
export type Edge = 'band' | 'hedge' | 'own'

export function edgeOf({ world, axes, editing, overlays }: Scene, maze: Maze): Edge {
  if (!world || axes) return 'band'
  // An edge that is being drawn on, or explored in fog, may open at any moment, and the view must not jump then.
  return !editing && !overlays.some(isFog) && isWalledIn(maze) ? 'own' : 'hedge'
}

function isWalledIn(maze: Maze): boolean {
  const { width, height } = maze
  for (let x = 0; x < width; x++) if (maze.isPassable(x, 0) || maze.isPassable(x, height - 1)) return false
  for (let y = 0; y < height; y++) if (maze.isPassable(0, y) || maze.isPassable(width - 1, y)) return false
  return true
}
