import type { Maze } from '@mazemates/model/maze'
import type { Recording } from '@mazemates/model/playback/recording'
import { recordCarving, recordResult, recordSearch } from '@mazemates/model/playback/recording'
import { runSearch } from '@mazemates/model/search/searches'
import type { Summary } from '@mazemates/model/search/summary'
import { type Answer, refuse } from '../answer.ts'
import { type CarveRecipe, type Fingerprint, fingerprintOf, optionsOf, type SolveRecipe } from './recipe.ts'
import { recipeOfRuns, type SolveRequest } from './write-recipe.ts'

/** One recording for each of the recipe's runs. It takes long on a big maze, so a page calls it in a worker. */
export function followRecipe(recipe: SolveRecipe | CarveRecipe, maze: Maze): Answer<{ recordings: Recording[] }> {
  const recordings =
    recipe.kind === 'carve'
      ? [recordCarving(recipe)]
      : recipe.results.map(([search]) => recordSearch(maze, recipe.start, recipe.goal, optionsOf(recipe, search)))
  return checkRecordings(recipe, recordings)
}

/** What `writeRecipe` and then `followRecipe` give, from one run of each search. A drag needs both in every frame. */
export function writeAndFollowRecipe(
  request: SolveRequest,
  maze: Maze,
): { recipe: SolveRecipe; recordings: Recording[] } {
  const recordings: Recording[] = []
  const runs: Summary[] = []
  for (const search of request.searches) {
    const options = optionsOf(request, search)
    const result = runSearch(maze, request.start, request.goal, options)
    const recording = recordResult(maze, options, result)
    recordings.push(recording)
    runs.push({
      outcome: result.outcome,
      steps: result.trail?.steps ?? null,
      cost: result.trail?.cost ?? null,
      visited: result.visited,
      largestFrontier: recording.peaks.length,
      length: recording.steps.length,
      checksum: recording.checksum,
    })
  }
  return { recipe: recipeOfRuns(request, maze, runs), recordings }
}

export function checkRecordings(recipe: Fingerprint, recordings: Recording[]): Answer<{ recordings: Recording[] }> {
  const fingerprint = fingerprintOf(recordings)
  if (fingerprint.length === recipe.length && fingerprint.checksum === recipe.checksum) return { ok: true, recordings }
  return refuse('stale', 'This screen worked out different steps from the rest of the room. Reload to catch up.')
}
