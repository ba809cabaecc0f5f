import { CLOSED, type Maze } from '@mazemates/model/maze'
import EasyStar from 'easystarjs'
import createPlanner from 'l1-path-finder'
import ndarray from 'ndarray'
import createGraph from 'ngraph.graph'
import paths from 'ngraph.path'
import PF from 'pathfinding'
import ROT from 'rot-js'
import type { Entrant } from '../algorithms/entrants.ts'

/** Rows of 1 for a wall and 0 for floor. */
function wallsOf({ cells, width, height }: Maze): number[][] {
  return Array.from({ length: height }, (_, y) =>
    Array.from(cells.subarray(y * width, (y + 1) * width), (cell) => Number(cell === CLOSED)),
  )
}

/** A query spoils the grid, so each gets a new one. That counts as set-up. */
function pathfinding(Finder: typeof PF.AStarFinder): Entrant {
  return ({ maze, start, goal }) => {
    const grid = new PF.Grid(wallsOf(maze))
    const query = (): (() => number[]) => {
      const path = new Finder().findPath(start.x, start.y, goal.x, goal.y, grid)
      return () => path.map(([x, y]) => maze.indexOf({ x, y }))
    }
    return Object.assign(query, { spoils: true })
  }
}

const easystar: Entrant = ({ maze, start, goal }) => {
  const finder = new EasyStar.js()
  finder.setGrid(wallsOf(maze))
  finder.setAcceptableTiles([0])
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

const ngraph: Entrant = ({ maze, start, goal }) => {
  const graph = createGraph()
  for (let cell = 0; cell < maze.cells.length; cell++) {
    if (maze.cells[cell] === CLOSED) continue
    graph.addNode(cell, maze.positionOf(cell))
    for (const exit of maze.exitsOf(cell)) if (exit < cell) graph.addLink(exit, cell)
  }
  const heuristic = ({ data: from }, { data: to }): number => Math.abs(from.x - to.x) + Math.abs(from.y - to.y)
  const finder = paths.aStar(graph, { heuristic })
  return () => {
    const path = finder.find(maze.indexOf(start), maze.indexOf(goal))
    return () => path.map(({ id }) => id).reverse()
  }
}

const l1: Entrant = ({ maze, start, goal }) => {
  const walls = maze.cells.map((cell) => Number(cell === CLOSED))
  const planner = createPlanner(ndarray(walls, [maze.width, maze.height], [1, maze.width]))
  return () => {
    const turns: number[] = []
    planner.search(start.x, start.y, goal.x, goal.y, turns)
    return () => {
      const corners = Array.from({ length: turns.length / 2 }, (_, at) => turns.slice(2 * at, 2 * at + 2))
      return PF.Util.expandPath(corners).map(([x, y]) => maze.indexOf({ x, y }))
    }
  }
}

function rot(Carver: typeof ROT.Map.EllerMaze): Entrant {
  return ({ maze: { width, height } }) =>
    () => {
      const cells = new Uint8Array(width * height)
      new Carver(width, height).create((x, y, wall) => {
        cells[y * width + x] = 1 - wall
      })
      return () => cells
    }
}

export const entrants: Record<string, Entrant> = {
  'pathfinding breadth-first': pathfinding(PF.BreadthFirstFinder),
  'pathfinding A*': pathfinding(PF.AStarFinder),
  easystarjs: easystar,
  'ngraph.path A*': ngraph,
  'l1-path-finder': l1,
  'rot-js EllerMaze': rot(ROT.Map.EllerMaze),
  'rot-js DividedMaze': rot(ROT.Map.DividedMaze),
  'rot-js IceyMaze': rot(ROT.Map.IceyMaze),
}
