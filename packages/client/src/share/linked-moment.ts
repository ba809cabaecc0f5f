import type { LinkedMaze } from '@mazemates/model/formats/link/maze-link'
import { visitsAt } from '@mazemates/model/playback/step-log'
import { Puzzle } from '@mazemates/model/puzzle'
import { runSearch, SEARCHES } from '@mazemates/model/search/searches'
import { optionsOf } from '@mazemates/protocol/watch/recipe'
import type { PlaybackAnimation } from '../watch/animation.ts'

/** What an animation shows now, as a link holds it. Of a comparison that is its first search, and otherwise its maze. */
export function linkedMoment({ recipe, puzzle, playbacks, controls }: PlaybackAnimation): LinkedMaze {
  if (recipe.kind !== 'solve') return { puzzle }
  const { start, goal, results } = recipe
  const options = optionsOf(recipe, results[0][0])
  // The worker may not have recorded the search yet.
  const steps = playbacks.value.at(0)?.recording.steps ?? runSearch(puzzle.maze, start, goal, options).state.log.view()
  const visits = visitsAt(steps, SEARCHES[options.search].pseudocode, controls.step)
  // A room's search starts from its leader's explorer, which may have walked away from the maze's start.
  return { puzzle: Puzzle.of(puzzle.maze, start, goal), watch: { ...options, visits } }
}
