import type { ProgramRun } from '@mazemates/model/playback/record-program'
import { buffersOf, type Recording } from '@mazemates/model/playback/recording'
import { type Experiment, runExperiment, type Trial } from '@mazemates/model/search/experiment'
import type { Answer } from '@mazemates/protocol/answer'
import { type PackedPuzzle, unpackPuzzle } from '@mazemates/protocol/packed-puzzle'
import { checkRecordings, followRecipe } from '@mazemates/protocol/watch/follow-recipe'
import { type ProgramsRequest, recordPrograms, writeProgramsRecipe } from '@mazemates/protocol/watch/programs-recipe'
import type { ProgramsRecipe, Recipe } from '@mazemates/protocol/watch/recipe'
import { expose, transfer } from 'comlink'

/** Trials are reported in batches, since small mazes finish far faster than a chart can be drawn. */
const REPORT_EVERY_MS = 100

const jobs = {
  record(recipe: Recipe, packed: PackedPuzzle, runs: readonly ProgramRun[] = []): Answer<{ recordings: Recording[] }> {
    const puzzle = unpackPuzzle(packed)
    const answer =
      recipe.kind === 'programs'
        ? checkRecordings(recipe, recordPrograms(puzzle, { runs, searches: recipe.results.map(([search]) => search) }))
        : followRecipe(recipe, puzzle.maze)
    return transfer(answer, answer.ok ? answer.recordings.flatMap(buffersOf) : [])
  },

  writeProgramsRecipe(packed: PackedPuzzle, request: ProgramsRequest): ProgramsRecipe {
    return writeProgramsRecipe(unpackPuzzle(packed), request)
  },

  async experiment(experiment: Experiment, report: (trials: Trial[]) => unknown): Promise<void> {
    const unreported: Trial[] = []
    let reportedAt = performance.now()
    for (const trials of runExperiment(experiment)) {
      unreported.push(...trials)
      if (performance.now() - reportedAt < REPORT_EVERY_MS) continue
      await report(unreported.splice(0))
      reportedAt = performance.now()
    }
    await report(unreported)
  },
}

export type WatchJobs = typeof jobs

expose(jobs)
