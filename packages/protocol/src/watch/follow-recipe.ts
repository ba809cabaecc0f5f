import type { Maze } from '@mazemates/model/maze'
import type { Recording } from '@mazemates/model/playback/recording'
import { recordCarving, recordSearch } from '@mazemates/model/playback/recording'
import { type Answer, refuse } from '../answer.ts'
import { joinFingerprints, optionsOf, type Recipe } from './recipe.ts'

/** One recording for each of the recipe's runs. It takes long on a big maze, so a page calls it in a worker. */
export function followRecipe(recipe: Recipe, maze: Maze): Answer<{ recordings: Recording[] }> {
  const recordings =
    recipe.kind === 'carve'
      ? [recordCarving(recipe)]
      : recipe.results.map(([search]) => recordSearch(maze, recipe.start, recipe.goal, optionsOf(recipe, search)))
  const fingerprint = joinFingerprints(recordings.map(({ steps, checksum }) => ({ length: steps.length, checksum })))
  if (fingerprint.length === recipe.length && fingerprint.checksum === recipe.checksum) return { ok: true, recordings }
  return refuse('stale', 'This screen worked out different steps from the rest of the room. Reload to catch up.')
}
