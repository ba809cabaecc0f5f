import type { Maze } from '@mazemates/model/maze'
import { mayOverestimate } from '@mazemates/model/search/heuristics'
import { guaranteeOf, runSearch, type SearchName } from '@mazemates/model/search/searches'
import { type Summary, summarizeSearch } from '@mazemates/model/search/summary'
import { joinFingerprints, optionsOf, type PackedResult, type SolveRecipe } from './recipe.ts'

/** Which searches to run, between which cells, and how. */
export interface SolveRequest
  extends Pick<SolveRecipe, 'maze' | 'start' | 'goal' | 'container' | 'heuristic' | 'weight'> {
  readonly searches: readonly SearchName[]
}

/** Runs the searches, and writes down what a client needs to repeat them. */
export function writeRecipe(request: SolveRequest, maze: Maze): SolveRecipe {
  const { searches, start, goal } = request
  const runs = searches.map((search) => summarizeSearch(maze, start, goal, optionsOf(request, search)))
  return recipeOfRuns(request, maze, runs)
}

/** `runs` has the summary of each of the request's searches. */
export function recipeOfRuns(
  { searches, ...request }: SolveRequest,
  maze: Maze,
  runs: readonly Summary[],
): SolveRecipe {
  const hasTerrain = maze.hasTerrain()
  const results = runs.map((run, place): PackedResult => {
    const result = [searches[place], run.outcome, run.steps, run.visited, run.largestFrontier] as const
    return hasTerrain ? [...result, run.cost] : result
  })
  const recipe: SolveRecipe = { kind: 'solve', ...request, results, ...joinFingerprints(runs) }
  if (!hasTerrain && !mayOverestimate(request)) return recipe
  const cheapest =
    runs.find((_, place) => guaranteeOf(optionsOf(request, searches[place])) === 'cheapest') ??
    runSearch(maze, request.start, request.goal, { search: 'astar' }).trail
  return { ...recipe, lowestCost: cheapest?.cost ?? null }
}
