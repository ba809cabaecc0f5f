import { describeDifference, firstDifference } from '@mazemates/model/playback/first-difference'
import { recordProgram } from '@mazemates/model/playback/record-program'
import { Puzzle } from '@mazemates/model/puzzle'
import type { SearchName } from '@mazemates/model/search/searches'
import type { Run } from './run-program.ts'

/** Checks the claim that a program is one of our searches. `difference` is null if it holds. */
export function checkClaim(
  { course, record }: Run,
  search: SearchName,
): { difference: object | null; sentence: string } {
  const { maze, start, goals } = course
  const recorded = recordProgram(Puzzle.of(maze, start, goals[0]), { record, goals })
  if (!recorded.ok) throw new RangeError(recorded.message)
  const found = firstDifference(course, recorded.recording, search, record.isCut)
  const message = describeDifference(found, search)
  const isPartial = !found && record.isCut
  const sentence = isPartial
    ? `${message} The run was too long to record whole, so only its beginning was compared.`
    : message
  return { difference: found && { ...found, message }, sentence }
}
