import type { Maze } from '@mazemates/model/maze'
import { FLOOR_COST } from '@mazemates/model/terrain'
import type { Thumbnail } from '@mazemates/protocol/building/version'

const MAX_SIDE = 48
/** Cells read a side for each pixel, so that the cost is the same for any big maze. */
const SAMPLES = 4

export function thumbnailOf(maze: Maze): Thumbnail {
  const cellsPerPixel = Math.ceil(Math.max(maze.width, maze.height) / MAX_SIDE)
  const samples = Math.min(SAMPLES, cellsPerPixel)
  // An odd stride meets walls and passages alike in a maze that is carved on every other cell.
  const stride = Math.max(1, Math.floor(cellsPerPixel / samples) - 1) | 1
  const width = Math.ceil(maze.width / cellsPerPixel)
  const height = Math.ceil(maze.height / cellsPerPixel)
  const shades: number[] = []
  const costs: number[] = []
  for (let top = 0; top < maze.height; top += cellsPerPixel) {
    for (let left = 0; left < maze.width; left += cellsPerPixel) {
      const { open, cost } = sampleAt(maze, left, top, samples, stride)
      shades.push(Math.round((255 * open) / (samples * samples)))
      costs.push(open > 0 ? Math.round(cost / open) : FLOOR_COST)
    }
  }
  return { width, height, shades, ...(costs.some((cost) => cost > FLOOR_COST) && { costs }) }
}

/** How many of a pixel's sampled cells are open, and what those cost together. */
function sampleAt(
  maze: Maze,
  left: number,
  top: number,
  samples: number,
  stride: number,
): { open: number; cost: number } {
  const sums = { open: 0, cost: 0 }
  for (let down = 0; down < samples; down++) {
    for (let across = 0; across < samples; across++) {
      const cell = { x: left + across * stride, y: top + down * stride }
      if (!maze.isPassable(cell.x, cell.y)) continue
      sums.open++
      sums.cost += maze.getCostFor(cell)
    }
  }
  return sums
}
