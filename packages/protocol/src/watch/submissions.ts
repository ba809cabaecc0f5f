import type { Size } from '@mazemates/model/maze'
import type { Difference } from '@mazemates/model/playback/first-difference'
import type { ProgramRun } from '@mazemates/model/playback/record-program'
import type { SearchName } from '@mazemates/model/search/searches'
import type { Verdict } from '@mazemates/model/solvers/judge'
import type { PackedPuzzle } from '../packed-puzzle.ts'

/** The leader of a playback that no seat began. The controls fall to a host. */
export const NO_SEAT = -1

/** Who sent a run. No two authors in a room have one name. */
export interface Author {
  readonly name: string
  /** Null while nobody in the room has that name. */
  readonly seat: number | null
}

/** A run of someone's own program, as the room lists it. The record stays on the server until a screen asks for it. */
export interface Submission extends Author {
  readonly id: number
  /** Counts its author's runs, from 1. */
  readonly number: number
  /** Runs on the same maze, with the same start and goals, have the same `id` here. */
  readonly maze: Size & { readonly id: number }
  /** Worked out by the server. */
  readonly verdict: Verdict
  /** The search that the program claims to be, and where it first differs. */
  readonly claim?: { readonly search: SearchName; readonly difference: Difference | null }
  /** Whether the record holds only the beginning of a longer run. */
  readonly isCut: boolean
  /** What it takes of the room's memory. */
  readonly bytes: number
}

/** All that is needed to play a run. */
export interface SubmittedRun extends ProgramRun {
  readonly maze: PackedPuzzle
}

const NONE: readonly Submission[] = []

/** Oldest first. */
export function submissionsOf({
  submissions,
}: {
  readonly submissions?: readonly Submission[]
}): readonly Submission[] {
  return submissions ?? NONE
}
