import { carve } from '@mazemates/model/generators/generators'
import { CLOSED, type Maze } from '@mazemates/model/maze'
import { recordSearch } from '@mazemates/model/playback/recording'
import type { Position } from '@mazemates/model/position'
import { runSearch, type SearchOptions } from '@mazemates/model/search/searches'

export interface Problem {
  readonly maze: Maze
  readonly start: Position
  readonly goal: Position
}

/**
 * Sets up, and gives the work that is timed. That work gives a function that turns its answer into cells, for checking:
 * a trail's from start to goal, or a carved maze's bytes.
 */
export type Entrant = (problem: Problem) => Work

export interface Work {
  (): () => ArrayLike<number>
  /** It must be set up again before each run. */
  readonly spoils?: boolean
}

function ours(options: SearchOptions): Entrant {
  return ({ maze, start, goal }) =>
    () => {
      const trail = runSearch(maze, start, goal, options).trail?.indices() ?? []
      return () => trail
    }
}

function bareBreadthFirst({ maze, start, goal }: Problem): number[] {
  const { cells, width } = maze
  const [first, last] = [maze.indexOf(start), maze.indexOf(goal)]
  const parents = new Int32Array(cells.length).fill(-1)
  const queue = new Int32Array(cells.length)
  let count = 0
  parents[first] = first
  queue[count++] = first
  for (let front = 0; front < count && queue[front] !== last; front++) {
    const cell = queue[front]
    const x = cell % width
    if (cell >= width && cells[cell - width] !== CLOSED && parents[cell - width] < 0) {
      parents[cell - width] = cell
      queue[count++] = cell - width
    }
    if (cell + width < cells.length && cells[cell + width] !== CLOSED && parents[cell + width] < 0) {
      parents[cell + width] = cell
      queue[count++] = cell + width
    }
    if (x + 1 < width && cells[cell + 1] !== CLOSED && parents[cell + 1] < 0) {
      parents[cell + 1] = cell
      queue[count++] = cell + 1
    }
    if (x > 0 && cells[cell - 1] !== CLOSED && parents[cell - 1] < 0) {
      parents[cell - 1] = cell
      queue[count++] = cell - 1
    }
  }
  const trail = [last]
  for (let cell = last; cell !== first; cell = parents[cell]) trail.push(parents[cell])
  return trail.reverse()
}

function bareBacktracker({ maze: { width, height } }: Problem): Uint8Array {
  const cells = new Uint8Array(width * height)
  const stack = new Int32Array(cells.length >> 1)
  const found = new Int32Array(4)
  cells[0] = 1
  for (let size = 1; size > 0; ) {
    const cell = stack[size - 1]
    const x = cell % width
    let count = 0
    if (cell >= 2 * width && cells[cell - 2 * width] === CLOSED) found[count++] = cell - 2 * width
    if (cell + 2 * width < cells.length && cells[cell + 2 * width] === CLOSED) found[count++] = cell + 2 * width
    if (x + 2 < width && cells[cell + 2] === CLOSED) found[count++] = cell + 2
    if (x >= 2 && cells[cell - 2] === CLOSED) found[count++] = cell - 2
    if (count === 0) {
      size--
      continue
    }
    const next = found[(Math.random() * count) | 0]
    cells[(cell + next) >> 1] = cells[next] = 1
    stack[size++] = next
  }
  return cells
}

function direct(work: (problem: Problem) => ArrayLike<number>): Entrant {
  return (problem) => () => {
    const cells = work(problem)
    return () => cells
  }
}

export const entrants: Record<string, Entrant> = {
  'bare breadth-first loop': direct(bareBreadthFirst),
  bfs: ours({ search: 'bfs' }),
  'bfs, ListQueue': ours({ search: 'bfs', container: 'ListQueue' }),
  'bfs, indexed for scrubbing': direct(
    ({ maze, start, goal }) => recordSearch(maze, start, goal, { search: 'bfs' }).trail ?? [],
  ),
  dfs: ours({ search: 'dfs' }),
  'dfs, ListStack': ours({ search: 'dfs', container: 'ListStack' }),
  astar: ours({ search: 'astar' }),

  'bare backtracker loop': direct(bareBacktracker),
  backtracker: direct(({ maze: { width, height } }) => carve({ width, height, generator: 'backtracker' }).cells),
  'backtracker, ListStack': direct(
    ({ maze: { width, height } }) => carve({ width, height, generator: 'backtracker', stack: 'ListStack' }).cells,
  ),
}
