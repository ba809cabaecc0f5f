import { summarizeCarving } from '@mazemates/model/playback/recording'
import { nextVisit } from '@mazemates/model/playback/step-log'
import type { Position } from '@mazemates/model/position'
import { runSearch, SEARCHES } from '@mazemates/model/search/searches'
import { type PackedPuzzle, unpackPuzzle } from '@mazemates/protocol/packed-puzzle'
import { type ProgramsRequest, writeProgramsRecipe } from '@mazemates/protocol/watch/programs-recipe'
import { optionsOf, type ProgramsRecipe, type SolveRecipe } from '@mazemates/protocol/watch/recipe'
import type { SubmittedRun } from '@mazemates/protocol/watch/submissions'
import { type SolveRequest, writeRecipe } from '@mazemates/protocol/watch/write-recipe'
import { checkSubmission } from './check-submission.ts'

export const watchJobs = {
  writeRecipe({ maze, request }: { maze: PackedPuzzle; request: SolveRequest }): SolveRecipe {
    return writeRecipe(request, unpackPuzzle(maze).maze)
  },

  summarizeCarving,

  checkSubmission,

  writeProgramsRecipe(request: ProgramsRequest & { runs: readonly SubmittedRun[] }): ProgramsRecipe {
    return writeProgramsRecipe(unpackPuzzle(request.runs[0].maze), request)
  },

  nextVisit(input: { maze: PackedPuzzle; recipe: SolveRecipe; step: number }): { step: number; cell: Position } | null {
    const { recipe, step } = input
    const { maze } = unpackPuzzle(input.maze)
    const [[search]] = recipe.results
    const { state } = runSearch(maze, recipe.start, recipe.goal, optionsOf(recipe, search))
    const visit = nextVisit(state.log.view(), SEARCHES[search].pseudocode, step)
    return visit && { step: visit.step, cell: maze.positionOf(visit.cell) }
  },
}
