import type { Maze } from '@mazemates/model/maze'
import type { Thumbnail } from '@mazemates/protocol/build/version'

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
  const shades = Array.from({ length: width * height }, (_, pixel) => {
    const left = (pixel % width) * cellsPerPixel
    const top = Math.floor(pixel / width) * cellsPerPixel
    let open = 0
    for (let sample = 0; sample < samples ** 2; sample++) {
      open += Number(maze.isPassable(left + (sample % samples) * stride, top + Math.floor(sample / samples) * stride))
    }
    return Math.round((255 * open) / samples ** 2)
  })
  return { width, height, shades }
}
