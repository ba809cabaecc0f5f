import { recordSearch } from '@mazemates/model/playback/recording'
import { runSearch, type SearchName } from '@mazemates/model/search/searches'
import { bareBreadthFirst, bareCheapest } from './bare-loops.ts'
import type { Problem } from './problem.ts'

export type RacedSearch = Extract<SearchName, 'bfs' | 'dijkstra' | 'astar'>

/** The work that is timed. It gives a function that turns its answer into cells, from start to goal, for checking. */
export type Query = () => () => ArrayLike<number>

/** Sets up, which is not timed. */
export type Entrant = (problem: Problem, search: RacedSearch) => Query

function direct(find: (problem: Problem, search: RacedSearch) => ArrayLike<number>): Entrant {
  return (problem, search) => () => {
    const cells = find(problem, search)
    return () => cells
  }
}

export const OURS = 'Mazemates'
export const RECORDED = 'Mazemates, with its tables for playing backwards'
export const BARE = 'bare loop'

export const entrants: Record<string, Entrant> = {
  [OURS]: direct(({ maze, start, goal }, search) => runSearch(maze, start, goal, { search }).trail?.indices() ?? []),
  [RECORDED]: direct(({ maze, start, goal }, search) => recordSearch(maze, start, goal, { search }).trail ?? []),
  [BARE]: direct((problem, search) =>
    search === 'bfs' ? bareBreadthFirst(problem) : bareCheapest(problem, search === 'astar' ? 1 : 0),
  ),
}
