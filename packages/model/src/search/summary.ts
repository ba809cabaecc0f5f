import type { Maze } from '../maze.ts'
import { checksumOf, largestFrontier } from '../playback/step-log.ts'
import type { Position } from '../position.ts'
import { counted } from '../words.ts'
import type { Guarantee } from './search.ts'
import { guaranteeOf, type Outcome, runSearch, SEARCHES, type SearchOptions } from './searches.ts'

/** The figures by which searches are compared. */
export interface Summary {
  readonly outcome: Outcome
  /** The steps and the cost of the trail, or null if none was found. */
  readonly steps: number | null
  readonly cost: number | null
  readonly visited: number
  readonly largestFrontier: number
  /** The number of steps in its playback. */
  readonly length: number
  readonly checksum: number
}

export function summarizeSearch(maze: Maze, start: Position, goal: Position, options: SearchOptions): Summary {
  const { outcome, trail, visited, state } = runSearch(maze, start, goal, options)
  const log = state.log.view()
  return {
    outcome,
    steps: trail?.steps ?? null,
    cost: trail?.cost ?? null,
    visited,
    largestFrontier: largestFrontier(log, SEARCHES[options.search].pseudocode),
    length: log.length,
    checksum: checksumOf(log),
  }
}

const TRAIL_NAMES: Record<Guarantee, string> = {
  'fewest-steps': 'a trail with the fewest steps',
  cheapest: 'a cheapest trail',
  'any-trail': 'a trail',
}

/** One plain sentence on how a search ended. With no terrain the cost is the steps, and is left out. */
export function describeResult(
  options: SearchOptions,
  { outcome, steps, cost, visited }: Pick<Summary, 'outcome' | 'steps' | 'cost' | 'visited'>,
  hasTerrain: boolean = false,
): string {
  const { label } = SEARCHES[options.search]
  const guarantee = guaranteeOf(options)
  const effort = `after visiting ${counted(visited, 'cell')}`
  if (outcome === 'gave-up') return `${label} gave up ${effort}, though this maze can be solved.`
  if (steps === null || cost === null) return `There is no trail: the goal is walled off. ${label} stopped ${effort}.`
  if (steps === 0) return 'The start is the goal: a trail of 0 steps.'
  const length = counted(steps, 'step')
  if (!hasTerrain)
    return `${label} found a ${guarantee === 'any-trail' ? '' : 'shortest '}trail of ${length} ${effort}.`
  return `${label} found ${TRAIL_NAMES[guarantee]} ${effort}: ${length}, at a cost of ${cost.toLocaleString('en-US')}.`
}
