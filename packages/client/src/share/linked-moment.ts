import type { LinkedMaze } from '@mazemates/model/formats/link/maze-link'
import { visitsAt } from '@mazemates/model/playback/step-log'
import { Puzzle } from '@mazemates/model/puzzle'
import { optionsOf } from '@mazemates/protocol/watch/recipe'
import type { PlaybackAnimation } from '../watch/animation.ts'

/** What an animation shows now, as a link holds it. Of a comparison that is its first search, and otherwise its maze. */
export function linkedMoment({ recipe, puzzle, playbacks }: PlaybackAnimation): LinkedMaze {
  if (recipe.kind !== 'solve') return { puzzle }
  const playback = playbacks.value.at(0)
  const visits = playback ? visitsAt(playback.recording.steps, playback.recording.pseudocode, playback.step) : 0
  // A room's search starts from its leader's explorer, which may have walked away from the maze's start.
  return {
    puzzle: Puzzle.of(puzzle.maze, recipe.start, recipe.goal),
    watch: { ...optionsOf(recipe, recipe.results[0][0]), visits },
  }
}
