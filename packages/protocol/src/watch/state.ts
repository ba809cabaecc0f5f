import type { Position } from '@mazemates/model/position'
import type { Puzzle } from '@mazemates/model/puzzle'
import { type Refusal, refuse } from '../answer.ts'
import type { Playhead } from './playhead.ts'
import type { Recipe } from './recipe.ts'
import type { Submission } from './submissions.ts'

export interface Reveal {
  /** The cell that was visited next. */
  readonly cell: Position
  /** How many guessed each cell, the most guessed first. It does not say who. */
  readonly heat: readonly (Position & { readonly guesses: number })[]
}

/** "Which cell is visited next?" The guesses stay on the server until the reveal. */
export interface Question {
  readonly id: number
  readonly answered: number
  readonly reveal: Reveal | null
}

export interface SharedPlayback {
  readonly id: number
  /** Who started it or last took it over. `leaderOf` says who leads now. */
  readonly leader: number
  readonly recipe: Recipe
  readonly playhead: Playhead
  /** A revealed question stays until the playhead moves. */
  readonly question: Question | null
}

export interface WatchState {
  readonly playback: SharedPlayback | null
  /** Why the last playback ended, as a sentence, until the next one starts. */
  readonly ending: string | null
  /** Left out until the first one comes. `submissionsOf` reads it. */
  readonly submissions?: readonly Submission[]
}

export const NO_WATCH: WatchState = { playback: null, ending: null }

/** The question that is taking guesses, if any. */
export function openQuestion({ playback }: WatchState): Question | null {
  return playback?.question && !playback.question.reveal ? playback.question : null
}

/** The runs that the room's playback shows. */
export function shownSubmissions({ playback }: WatchState): readonly number[] {
  return playback?.recipe.kind === 'programs' ? playback.recipe.submissions : []
}

export function whyNotGuess(puzzle: Puzzle, cell: Position): Refusal | null {
  if (!puzzle.maze.inMaze(cell)) return refuse('outside', 'That cell is outside the maze.')
  return puzzle.canEnter(cell) ? null : refuse('wall', 'A search never visits a wall. Pick an open cell.')
}
