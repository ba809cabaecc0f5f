import type { Grid } from '../grid.ts'

export const HEURISTIC_NAMES = ['manhattan', 'straight-line', 'none'] as const
export type HeuristicName = (typeof HEURISTIC_NAMES)[number]

export const MAX_WEIGHT = 10

/** How A* estimates the cost that is left: the heuristic, Manhattan by default, times the weight, 1 by default. */
export interface EstimateOptions {
  readonly heuristic?: HeuristicName
  readonly weight?: number
}

export const DEFAULT_ESTIMATE: Required<EstimateOptions> = { heuristic: 'manhattan', weight: 1 }

interface Heuristic {
  readonly label: string
  distance(grid: Grid, cell: number, goal: number): number
}

/** A step costs at least 1, so none of these overestimates. */
export const HEURISTICS: Readonly<Record<HeuristicName, Heuristic>> = {
  manhattan: { label: 'Manhattan', distance: (grid, cell, goal) => grid.distance(cell, goal) },
  'straight-line': { label: 'Straight line', distance: (grid, cell, goal) => grid.straightDistance(cell, goal) },
  none: { label: 'None', distance: () => 0 },
}

/** The options, with a default for each that is left out. */
export function estimateOf(options: EstimateOptions): Required<EstimateOptions> {
  const { heuristic = DEFAULT_ESTIMATE.heuristic, weight = DEFAULT_ESTIMATE.weight } = options
  return { heuristic, weight }
}

export function isDefaultEstimate(options: EstimateOptions): boolean {
  const { heuristic, weight } = estimateOf(options)
  return heuristic === DEFAULT_ESTIMATE.heuristic && weight === DEFAULT_ESTIMATE.weight
}

export function mayOverestimate(options: EstimateOptions): boolean {
  const { heuristic, weight } = estimateOf(options)
  return heuristic !== 'none' && weight > 1
}

/** The reason why there is no such estimate, or null. */
export function whyNotEstimate(options: EstimateOptions): string | null {
  const { heuristic, weight } = estimateOf(options)
  if (!HEURISTIC_NAMES.includes(heuristic)) {
    return `There is no heuristic called ${heuristic}. Choose from ${HEURISTIC_NAMES.join(', ')}.`
  }
  return weight >= 0 && weight <= MAX_WEIGHT ? null : `A weight is a number from 0 to ${MAX_WEIGHT}, not ${weight}.`
}
