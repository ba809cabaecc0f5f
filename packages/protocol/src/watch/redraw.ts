import type { Puzzle } from '@mazemates/model/puzzle'
import { applyEdit, type Edit } from '../building/edit.ts'
import type { SolveRecipe } from './recipe.ts'
import type { SolveRequest } from './write-recipe.ts'

/** A maze, and the searches to run on it. */
export interface Redrawn {
  readonly puzzle: Puzzle
  readonly request: SolveRequest
}

/** What a finished playback shows, as the start of a redrawing. */
export function redrawable(puzzle: Puzzle, recipe: SolveRecipe): Redrawn {
  const { maze, start, goal, container, heuristic, weight, results } = recipe
  const searches = results.map(([search]) => search)
  return { puzzle, request: { maze, start, goal, container, heuristic, weight, searches } }
}

/** The same searches on a copy of the maze with this edit. They keep their start unless it is moved or walled in. */
export function afterEdit({ puzzle: before, request }: Redrawn, edit: Edit): Redrawn {
  const puzzle = before.clone()
  applyEdit(puzzle, edit)
  const keepsStart = !edit.start && puzzle.canEnter(request.start)
  const start = keepsStart ? request.start : (puzzle.getExplorerPosition() ?? request.start)
  const [id, version] = request.maze
  return { puzzle, request: { ...request, maze: [id, version + 1], start, goal: edit.goal ?? request.goal } }
}
