import type { Maze } from '@mazemates/model/maze'
import type { Recording } from '@mazemates/model/playback/recording'
import { recordCarving, recordSearch } from '@mazemates/model/playback/recording'
import { type Answer, refuse } from '../answer.ts'
import { type CarveRecipe, type Fingerprint, fingerprintOf, optionsOf, type SolveRecipe } from './recipe.ts'

/** One recording for each of the recipe's runs. It takes long on a big maze, so a page calls it in a worker. */
export function followRecipe(recipe: SolveRecipe | CarveRecipe, maze: Maze): Answer<{ recordings: Recording[] }> {
  const recordings =
    recipe.kind === 'carve'
      ? [recordCarving(recipe)]
      : recipe.results.map(([search]) => recordSearch(maze, recipe.start, recipe.goal, optionsOf(recipe, search)))
  return checkRecordings(recipe, recordings)
}

export function checkRecordings(recipe: Fingerprint, recordings: Recording[]): Answer<{ recordings: Recording[] }> {
  const fingerprint = fingerprintOf(recordings)
  if (fingerprint.length === recipe.length && fingerprint.checksum === recipe.checksum) return { ok: true, recordings }
  return refuse('stale', 'This screen worked out different steps from the rest of the room. Reload to catch up.')
}
