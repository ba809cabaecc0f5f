import type { Maze, Size } from '../maze.ts'
import type { Random } from '../random.ts'
import { FLOOR_COST, layerValueOf, TERRAINS } from '../terrain.ts'

const [, SAND, MUD, WATER] = TERRAINS

/** From the lowest ground up: each terrain, and the share of the open cells that lie in it or below it. */
const BANDS = [
  { cost: WATER.cost, share: 0.12 },
  { cost: MUD.cost, share: 0.26 },
  { cost: SAND.cost, share: 0.42 },
]

/** A height is a whole number below this. */
const HEIGHT_LIMIT = 4096

/** How many cells a lake or an obstacle is across. A bigger maze has both bigger ones and more of them. */
export function featureSize({ width, height }: Size): number {
  return Math.max(3, Math.round(1.4 * Math.sqrt(Math.sqrt(width * height))))
}

/** Imagines hills under the maze, and floods the lowest ground: lakes, ringed by mud and then by sand. */
export function scatterTerrain(maze: Maze, random: Random): void {
  const hills = valueNoise(maze, featureSize(maze), random)
  const bumps = valueNoise(maze, featureSize(maze) / 2.3, random)
  const heights = new Uint16Array(maze.cells.length)
  const cellsAtHeight = new Int32Array(HEIGHT_LIMIT)
  for (let cell = 0; cell < heights.length; cell++) {
    if (!maze.isPassableAt(cell)) continue
    const { x, y } = maze.positionOf(cell)
    heights[cell] = HEIGHT_LIMIT * (0.8 * hills(x, y) + 0.2 * bumps(x, y))
    cellsAtHeight[heights[cell]]++
  }
  const costs = costsByHeight(cellsAtHeight, maze.count('OPEN'))
  for (let cell = 0; cell < heights.length; cell++) {
    if (maze.isPassableAt(cell)) maze.layers.set('cost', cell, layerValueOf(costs[heights[cell]]))
  }
}

/** The bands go by share and not by height, so that even a small maze has some of each terrain. */
function costsByHeight(cellsAtHeight: Int32Array, openCount: number): Int32Array {
  let cellsSoFar = 0
  return cellsAtHeight.map((count) => {
    cellsSoFar += count
    return BANDS.find(({ share }) => cellsSoFar <= share * openCount)?.cost ?? FLOOR_COST
  })
}

/**
 * Random values from 0 to 1 at points `spacing` cells apart, blended smoothly in between. It uses only arithmetic
 * that every JavaScript engine rounds alike.
 */
function valueNoise({ width, height }: Size, spacing: number, random: Random): (x: number, y: number) => number {
  const columns = Math.ceil(width / spacing) + 2
  const rows = Math.ceil(height / spacing) + 2
  const values = new Float64Array(columns * rows).map(() => random.below(HEIGHT_LIMIT) / HEIGHT_LIMIT)
  return (x, y) => {
    const column = Math.floor(x / spacing)
    const row = Math.floor(y / spacing)
    const topLeft = row * columns + column
    const top = blend(values[topLeft], values[topLeft + 1], x / spacing - column)
    const bottom = blend(values[topLeft + columns], values[topLeft + columns + 1], x / spacing - column)
    return blend(top, bottom, y / spacing - row)
  }
}

/** Goes from one value to the other as `share` goes from 0 to 1, and levels off at both ends. */
function blend(from: number, to: number, share: number): number {
  return from + (to - from) * share * share * (3 - 2 * share)
}
