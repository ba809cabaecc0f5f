import type { Maze } from '@mazemates/model/maze'
import { mayOverestimate } from '@mazemates/model/search/heuristics'
import { runSearch, type SearchName } from '@mazemates/model/search/searches'
import { summarizeSearch } from '@mazemates/model/search/summary'
import { joinFingerprints, optionsOf, type PackedResult, type SolveRecipe } from './recipe.ts'

/** Which searches to run, between which cells, and how. */
export interface SolveRequest
  extends Pick<SolveRecipe, 'maze' | 'start' | 'goal' | 'container' | 'heuristic' | 'weight'> {
  readonly searches: readonly SearchName[]
}

/** Runs the searches, and writes down what a client needs to repeat them. */
export function writeRecipe({ searches, ...request }: SolveRequest, maze: Maze): SolveRecipe {
  const { start, goal } = request
  const hasTerrain = maze.hasTerrain()
  const runs = searches.map((search) => summarizeSearch(maze, start, goal, optionsOf(request, search)))
  const results = runs.map((run, place): PackedResult => {
    const result = [searches[place], run.outcome, run.steps, run.visited, run.largestFrontier] as const
    return hasTerrain ? [...result, run.cost] : result
  })
  const recipe: SolveRecipe = { kind: 'solve', ...request, results, ...joinFingerprints(runs) }
  if (!hasTerrain && !mayOverestimate(request)) return recipe
  return { ...recipe, lowestCost: runSearch(maze, start, goal, { search: 'astar' }).trail?.cost ?? null }
}
