import type { Maze } from '@mazemates/model/maze'
import { FLOOR_COST } from '@mazemates/model/terrain'
import type { Edge } from './edge.ts'
import { isHidden } from './fog-shades.ts'
import { type KindAt, NOTHING, WALL } from './patch.ts'
import type { Overlay } from './scene.ts'

/** What to draw on each cell. One that fog hides is nothing, so that not even a join to it shows. So is a `blank` one. */
export function kindsOf(
  maze: Maze,
  edge: Edge,
  withTerrain: boolean,
  fog: Overlay | undefined,
  blank?: Uint8Array,
): KindAt {
  const { width, height } = maze
  const outside = outerHedgeOf(maze, edge)
  return (x, y) => {
    if (x < 0 || y < 0 || x >= width || y >= height) return outside(x, y)
    const cell = y * width + x
    if (fog && isHidden(fog, cell)) return NOTHING
    if (!maze.isPassableAt(cell)) return blank?.[cell] ? NOTHING : WALL
    return withTerrain ? maze.costOf(cell) : FLOOR_COST
  }
}

export function outerHedgeOf({ width, height }: Maze, edge: Edge): KindAt {
  const ring = edge === 'own' ? 0 : -1
  return (x, y) => (Math.min(x, y, width - 1 - x, height - 1 - y) === ring ? WALL : NOTHING)
}
