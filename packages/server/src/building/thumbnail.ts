import type { Maze } from '@mazemates/model/maze'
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
  for (let top = 0; top < maze.height; top += cellsPerPixel) {
    for (let left = 0; left < maze.width; left += cellsPerPixel) shades.push(shadeAt(maze, left, top, samples, stride))
  }
  return { width, height, shades }
}

function shadeAt(maze: Maze, left: number, top: number, samples: number, stride: number): number {
  let open = 0
  for (let down = 0; down < samples; down++) {
    for (let across = 0; across < samples; across++) {
      open += Number(maze.isPassable(left + across * stride, top + down * stride))
    }
  }
  return Math.round((255 * open) / (samples * samples))
}
