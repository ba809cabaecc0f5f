import type { Maze } from '../maze.ts'
import { checksumOf, largestFrontier } from '../playback/step-log.ts'
import type { Position } from '../position.ts'
import { type Outcome, runSearch, SEARCHES, type SearchOptions } from './searches.ts'

/** The figures by which searches are compared. */
export interface Summary {
  readonly outcome: Outcome
  /** The steps of the trail, or null if none was found. */
  readonly steps: number | null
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
    visited,
    largestFrontier: largestFrontier(log, SEARCHES[options.search].pseudocode),
    length: log.length,
    checksum: checksumOf(log),
  }
}

function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : 's'}`
}

/** One plain sentence on how a search ended. */
export function describeResult(
  { search }: SearchOptions,
  { outcome, steps, visited }: Pick<Summary, 'outcome' | 'steps' | 'visited'>,
): string {
  const { label, shortest } = SEARCHES[search]
  const effort = `after visiting ${counted(visited, 'cell')}`
  if (outcome === 'gave-up') return `${label} gave up ${effort}, though this maze can be solved.`
  if (steps === null) return `There is no trail: the goal is walled off. ${label} stopped ${effort}.`
  if (steps === 0) return 'The start is the goal: a trail of 0 steps.'
  return `${label} found a ${shortest ? 'shortest ' : ''}trail of ${counted(steps, 'step')} ${effort}.`
}
