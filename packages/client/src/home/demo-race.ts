import { distancesFrom } from '@mazemates/model/analysis/distances'
import { DIRECTIONS, Direction } from '@mazemates/model/direction'
import { carve } from '@mazemates/model/generators/generators'
import type { Maze } from '@mazemates/model/maze'
import type { Position } from '@mazemates/model/position'

export const SIDE = 21
export const GOAL: Position = { x: 10, y: 10 }

const LAST = SIDE - 1
const CORNERS: readonly Position[] = [
  { x: 0, y: 0 },
  { x: LAST, y: 0 },
  { x: LAST, y: LAST },
  { x: 0, y: LAST },
]

export interface DemoRace {
  readonly open: readonly Position[]
  /** The shortest path from each corner to the goal. */
  readonly ways: readonly (readonly Position[])[]
}

export function demoRace(seed: number): DemoRace {
  const maze = carve({ width: SIDE, height: SIDE, generator: 'kruskal', seed })
  const distances = distancesFrom(maze, GOAL)
  return {
    open: Array.from(maze.cells, (_, index) => maze.positionOf(index)).filter(({ x, y }) => maze.isPassable(x, y)),
    ways: CORNERS.map((corner) => descend(maze, distances, corner)),
  }
}

function descend(maze: Maze, distances: Int32Array, from: Position): Position[] {
  const way = [from]
  for (let left = distances[maze.indexOf(from)] - 1; left >= 0; left--) {
    const neighbors = DIRECTIONS.map((direction) => Direction.getNeighbor(direction, way[way.length - 1]))
    way.push(neighbors.filter((cell) => maze.inMaze(cell) && distances[maze.indexOf(cell)] === left)[0])
  }
  return way
}
