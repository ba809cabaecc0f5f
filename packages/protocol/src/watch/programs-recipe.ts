import { type ProgramRun, recordProgram } from '@mazemates/model/playback/record-program'
import { type Recording, recordSearch } from '@mazemates/model/playback/recording'
import { visitSteps } from '@mazemates/model/playback/step-log'
import type { Puzzle } from '@mazemates/model/puzzle'
import type { SearchName } from '@mazemates/model/search/searches'
import { type Course, courseOf } from '@mazemates/model/solvers/course'
import { fingerprintOf, type ProgramsRecipe } from './recipe.ts'
import { writeRecipe } from './write-recipe.ts'

/** Runs that the server has checked, all on one puzzle, and the searches of ours to show beside them. */
export interface ProgramsRequest {
  readonly submissions: readonly number[]
  readonly runs: readonly ProgramRun[]
  readonly searches: readonly SearchName[]
}

function courseFor(puzzle: Puzzle, { record, goals }: ProgramRun): Course {
  return courseOf(puzzle, { isThinWalled: record.isThinWalled, goals }) as Course
}

/** The programs' recordings, and then the searches'. The programs keep pace with the first search, visit for visit. */
export function recordPrograms(puzzle: Puzzle, { runs, searches }: Omit<ProgramsRequest, 'submissions'>): Recording[] {
  const { start, goals } = courseFor(puzzle, runs[0])
  const ours = searches.map((search) => recordSearch(puzzle.maze, start, goals[0], { search }))
  const pace = ours.length > 0 ? visitSteps(ours[0].steps, ours[0].pseudocode) : []
  const theirs = runs.map((run) => {
    const recorded = recordProgram(puzzle, run, pace)
    if (!recorded.ok) throw new RangeError(recorded.message)
    return recorded.recording
  })
  return [...theirs, ...ours]
}

export function writeProgramsRecipe(puzzle: Puzzle, request: ProgramsRequest): ProgramsRecipe {
  const { submissions, runs, searches } = request
  const { start, goals } = courseFor(puzzle, runs[0])
  const ends = { start, goal: goals[0] }
  const { results, lowestCost } = writeRecipe({ ...ends, searches, maze: [0, 0] }, puzzle.maze)
  const fingerprint = fingerprintOf(recordPrograms(puzzle, request))
  return { kind: 'programs', submissions, ...ends, results, lowestCost, ...fingerprint }
}
