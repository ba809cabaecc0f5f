import { CLOSED, type Maze } from '@mazemates/model/maze'
import { TERRAINS } from '@mazemates/model/terrain'
import EasyStar from 'easystarjs'
import javascriptAstar from 'javascript-astar'
import createGraph from 'ngraph.graph'
import paths from 'ngraph.path'
import type { Entrant } from '../algorithms/entrants.ts'

/** Rows of what each cell costs, with 0 for a wall. */
function weightsOf(maze: Maze): number[][] {
  const { cells, width, height } = maze
  const weightOf = (cell: number): number => (cells[cell] === CLOSED ? 0 : maze.costOf(cell))
  return Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => weightOf(y * width + x)))
}

/** It calls the first index x, so its x is our y. Its path leaves out the start. */
const astar: Entrant = ({ maze, start, goal }, search) => {
  const graph = new javascriptAstar.Graph(weightsOf(maze))
  const options = search === 'dijkstra' ? { heuristic: () => 0 } : {}
  const [first, last] = [start, goal].map(({ x, y }) => graph.grid[y][x])
  return () => {
    const path = javascriptAstar.astar.search(graph, first, last, options)
    return () => [first, ...path].map(({ x, y }) => maze.indexOf({ x: y, y: x }))
  }
}

const easystar: Entrant = ({ maze, start, goal }) => {
  const finder = new EasyStar.js()
  finder.setGrid(weightsOf(maze))
  finder.setAcceptableTiles(TERRAINS.map(({ cost }) => cost))
  for (const { cost } of TERRAINS) finder.setTileCost(cost, cost)
  finder.enableSync()
  return () => {
    let path = []
    finder.findPath(start.x, start.y, goal.x, goal.y, (found) => {
      path = found
    })
    finder.calculate()
    return () => path.map((cell) => maze.indexOf(cell))
  }
}

/**
 * NBA* is the finder that its docs advise for a cheapest path. A link weighs the mean of its two cells, so that one
 * link serves both ways. That adds the same amount to every path between two cells.
 */
const ngraph: Entrant = ({ maze, start, goal }, search) => {
  const graph = createGraph()
  for (let cell = 0; cell < maze.cells.length; cell++) {
    if (maze.cells[cell] === CLOSED) continue
    graph.addNode(cell, maze.positionOf(cell))
    for (const exit of maze.exitsOf(cell)) {
      if (exit < cell) graph.addLink(exit, cell, (maze.costOf(exit) + maze.costOf(cell)) / 2)
    }
  }
  const manhattan = ({ data: from }, { data: to }): number => Math.abs(from.x - to.x) + Math.abs(from.y - to.y)
  const finder = paths.nba(graph, {
    distance: (_from, _to, link) => link.data,
    heuristic: search === 'dijkstra' ? undefined : manhattan,
  })
  return () => {
    const path = finder.find(maze.indexOf(start), maze.indexOf(goal))
    return () => path.map(({ id }) => id).reverse()
  }
}

export const entrants: Record<string, Entrant> = {
  'javascript-astar': astar,
  easystarjs: easystar,
  'ngraph.path': ngraph,
}
