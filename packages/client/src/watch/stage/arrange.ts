import type { Size } from '@mazemates/model/maze'

/** The grid that shows `count` mazes largest, each under a caption, and the height of one board in it. */
export function arrange(count: number, maze: Size, space: Size, caption: number): { columns: number; height: number } {
  const grids = Array.from({ length: count }, (_, fewer) => {
    const columns = count - fewer
    const tallest = space.height / Math.ceil(count / columns) - caption
    const fitted = Math.min(tallest, ((space.width / columns) * maze.height) / maze.width)
    // A flat maze still needs a board that can be seen and zoomed.
    return { columns, fitted, height: Math.floor(Math.max(fitted, tallest / 3, 0)) }
  })
  const { columns, height } = grids.reduce((best, grid) => (grid.fitted >= best.fitted ? grid : best))
  return { columns, height }
}
