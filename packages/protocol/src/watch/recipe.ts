import type { CarveOptions } from '@mazemates/model/generators/generators'
import type { Recording } from '@mazemates/model/playback/recording'
import type { Position } from '@mazemates/model/position'
import type { EstimateOptions } from '@mazemates/model/search/heuristics'
import type { ContainerKind } from '@mazemates/model/search/search'
import { type Outcome, type SearchName, type SearchOptions, takesEstimate } from '@mazemates/model/search/searches'

export const RECIPE_KINDS: readonly Recipe['kind'][] = ['solve', 'carve', 'programs']

/** A search and its result. A list, so that four of them keep a recipe under 500 bytes. */
export type PackedResult = readonly [
  search: SearchName,
  outcome: Outcome,
  steps: number | null,
  visited: number,
  largestFrontier: number,
  /** Left out where the maze has no terrain. */
  cost?: number | null,
]

export interface Result {
  readonly search: SearchName
  readonly outcome: Outcome
  /** The trail's steps and its cost, or null if there is no trail. */
  readonly steps: number | null
  readonly cost: number | null
  readonly visited: number
  readonly largestFrontier: number
}

/** Two runs with the same fingerprint took the same steps. */
export interface Fingerprint {
  /** The last step of the playback: of the longest run, if there are several. */
  readonly length: number
  /** It covers every step of every run. */
  readonly checksum: number
}

/** One search, or several to compare, on the built maze. The heuristic and the weight are for A* alone. */
export interface SolveRecipe extends Fingerprint, EstimateOptions {
  readonly kind: 'solve'
  readonly maze: readonly [id: number, version: number]
  readonly start: Position
  readonly goal: Position
  readonly container?: ContainerKind
  readonly results: readonly PackedResult[]
  /** What a cheapest trail costs, or null if there is no trail. Only on terrain, or with a weight above 1. */
  readonly lowestCost?: number | null
}

/** How the built maze was made. */
export interface CarveRecipe extends Fingerprint, CarveOptions {
  readonly kind: 'carve'
}

/** Runs of people's own programs, on the maze that came with them. `results` are of our searches, shown beside them. */
export interface ProgramsRecipe extends Fingerprint, Pick<SolveRecipe, 'start' | 'goal' | 'results' | 'lowestCost'> {
  readonly kind: 'programs'
  readonly submissions: readonly number[]
}

/** All that a client needs to repeat the runs itself, and to check that it got the same steps. */
export type Recipe = SolveRecipe | CarveRecipe | ProgramsRecipe

export function resultsOf(recipe: Recipe): Result[] {
  if (recipe.kind === 'carve') return []
  return recipe.results.map(([search, outcome, steps, visited, largestFrontier, cost = steps]) => {
    return { search, outcome, steps, cost, visited, largestFrontier }
  })
}

export function isOnTerrain(recipe: Recipe): boolean {
  return recipe.kind !== 'carve' && recipe.results.at(0)?.[5] !== undefined
}

/** The options with which one of a recipe's searches runs. */
export function optionsOf(
  { container, heuristic, weight }: Omit<SearchOptions, 'search'>,
  search: SearchName,
): SearchOptions {
  return takesEstimate(search) ? { search, container, heuristic, weight } : { search, container }
}

export function joinFingerprints(runs: readonly Fingerprint[]): Fingerprint {
  return {
    length: Math.max(...runs.map(({ length }) => length)),
    checksum: runs.reduce((sum, { checksum }) => (Math.imul(sum, 31) + checksum) >>> 0, 0),
  }
}

export function fingerprintOf(recordings: readonly Recording[]): Fingerprint {
  return joinFingerprints(recordings.map(({ steps, checksum }) => ({ length: steps.length, checksum })))
}
