import type { Maze } from '../maze.ts'
import { listVisits } from '../playback/step-log.ts'
import type { Position } from '../position.ts'
import type { Trail } from '../trail.ts'
import { aStar } from './a-star.ts'
import { bidirectional } from './bidirectional.ts'
import { breadthFirst } from './breadth-first.ts'
import { deadEndFilling } from './dead-end-filling.ts'
import { depthFirst } from './depth-first.ts'
import { dijkstra } from './dijkstra.ts'
import { greedy } from './greedy.ts'
import { type EstimateOptions, isDefaultEstimate, mayOverestimate, whyNotEstimate } from './heuristics.ts'
import { type ContainerKind, type Guarantee, type Search, SearchState } from './search.ts'
import { tremaux } from './tremaux.ts'
import { wallFollower } from './wall-follower.ts'

export const SEARCH_NAMES = [
  'dfs',
  'bfs',
  'dijkstra',
  'astar',
  'greedy',
  'bidirectional',
  'wall-follower',
  'tremaux',
  'dead-end-filling',
] as const
export type SearchName = (typeof SEARCH_NAMES)[number]

export const SEARCHES: Readonly<Record<SearchName, Search>> = {
  dfs: depthFirst,
  bfs: breadthFirst,
  dijkstra,
  astar: aStar,
  greedy,
  bidirectional,
  'wall-follower': wallFollower,
  tremaux,
  'dead-end-filling': deadEndFilling,
}

/** How many searches can be shown side by side. */
export const MOST_COMPARED = 4

export interface SearchOptions extends EstimateOptions {
  readonly search: SearchName
  /** One of the search's `containers`. It never changes the result. */
  readonly container?: ContainerKind
}

/** `gave-up` means that the search found no trail though there is one. */
export type Outcome = 'found' | 'no-trail' | 'gave-up'

export interface SearchResult {
  readonly outcome: Outcome
  readonly trail: Trail | null
  /** How many cells it marked. The goal is never one of them. */
  readonly visited: number
  /** Those cells, in the order of marking. Worked out each time that it is read. */
  readonly order: Int32Array
  /** The state that the search ended in, with its log. A playback is made from this. */
  readonly state: SearchState
}

export function takesEstimate(search: SearchName): boolean {
  return SEARCHES[search].orderedBy === 'f'
}

export function guaranteeOf(options: SearchOptions): Guarantee {
  return takesEstimate(options.search) && mayOverestimate(options) ? 'any-trail' : SEARCHES[options.search].finds
}

/** The reason why this search cannot run with these options, or null. */
export function whyNotSearch(options: SearchOptions): string | null {
  const { search, container } = options
  if (!SEARCH_NAMES.includes(search))
    return `There is no search called ${search}. Choose from ${SEARCH_NAMES.join(', ')}.`
  const { label, containers } = SEARCHES[search]
  if (container && !containers.includes(container)) {
    return `${label} uses ${containers.join(' or ') || 'no container'}, not ${container}.`
  }
  if (takesEstimate(search) || isDefaultEstimate(options)) return whyNotEstimate(options)
  return `Only A* takes a heuristic and a weight. ${label} does not.`
}

/** Runs a search without changing the maze, whose visited cells count as open. An end in a wall gives no trail. */
export function runSearch(maze: Maze, start: Position, goal: Position, options: SearchOptions): SearchResult {
  const reason = whyNotSearch(options)
  if (reason) throw new RangeError(reason)

  const search = SEARCHES[options.search]
  const state = new SearchState(maze, maze.indexOf(start), maze.indexOf(goal), options)
  const hasEnds = maze.getStateFor(start) !== 'CLOSED' && maze.getStateFor(goal) !== 'CLOSED'
  const trail = hasEnds ? search.run(state, options.container) : null
  const gaveUp = !trail && !search.complete && runSearch(maze, start, goal, { search: 'bfs' }).trail !== null
  return {
    outcome: trail ? 'found' : gaveUp ? 'gave-up' : 'no-trail',
    trail,
    visited: state.visitCount,
    state,
    get order(): Int32Array {
      return listVisits(state.log.view(), search.pseudocode, state.visitCount)
    },
  }
}
