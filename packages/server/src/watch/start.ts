import { isEmptyEdit } from '@mazemates/protocol/building/edit'
import { planStroke, type Stroke } from '@mazemates/protocol/building/stroke'
import type { Clock } from '@mazemates/protocol/clock'
import type { CommandArgs } from '@mazemates/protocol/commands'
import type { RoomEvent } from '@mazemates/protocol/events'
import { packPuzzle } from '@mazemates/protocol/packed-puzzle'
import { usualSpeed } from '@mazemates/protocol/watch/playhead'
import {
  joinFingerprints,
  type Recipe,
  type Result,
  resultsOf,
  type SolveRecipe,
} from '@mazemates/protocol/watch/recipe'
import { afterEdit, redrawable } from '@mazemates/protocol/watch/redraw'
import { whyTooBigToCarve, whyTooBigToCompare } from '@mazemates/protocol/watch/size-limits'
import type { SharedPlayback } from '@mazemates/protocol/watch/state'
import type { SolveRequest } from '@mazemates/protocol/watch/write-recipe'
import { type BuildContext, editMaze } from '../building/changes.ts'
import { buildHandlers } from '../building/handlers.ts'
import { type Decision, followedBy } from '../room/command.ts'
import { NO_GOAL, NO_START, packAhead } from '../room/packed-maze.ts'
import type { WatchContext } from './polls.ts'

interface Opening {
  readonly speed?: number
  readonly playing: boolean
  readonly finished?: boolean
}

export function playbackStarted(clock: Clock, id: number, by: number, recipe: Recipe, opening: Opening): RoomEvent {
  const { speed = usualSpeed(recipe.length), playing, finished } = opening
  const playhead = { step: finished ? recipe.length : 0, speed, playing, at: Math.floor(clock.now()) }
  return { type: 'playback-started', id, by, recipe, playhead }
}

function started(
  { seat, clock, polls }: WatchContext,
  recipe: Recipe,
  opening: Opening,
  id: number = polls.freeId,
): RoomEvent {
  return playbackStarted(clock, id, seat.id, recipe, opening)
}

export async function startSolve(
  context: WatchContext,
  { speed, playing, finished, ...wanted }: Opening & Omit<SolveRequest, 'maze' | 'start' | 'goal'>,
): Promise<Decision<{ results: Result[] }>> {
  const { state, jobs } = context
  const { built } = state
  const refusal = whyTooBigToCompare(built.puzzle.maze, wanted.searches.length)
  if (refusal) return refusal
  const maze = await packAhead(built, jobs)
  const own = state.explorers.get(context.seat.id)?.position
  const start = own && !built.puzzle.isGoalAt(own) ? own : maze.start
  const { goal } = maze
  if (!start) return NO_START
  if (!goal) return NO_GOAL

  const request: SolveRequest = { ...wanted, maze: [built.id, built.version], start, goal }
  const recipe = await jobs.run('writeRecipe', { maze, request }, maze)
  return {
    ok: true,
    result: { results: resultsOf(recipe) },
    events: [started(context, recipe, { speed, playing, finished })],
  }
}

/** An edit, and then the same playback again on the changed maze, at its last step. */
export async function redraw(
  context: WatchContext & BuildContext,
  playback: SharedPlayback,
  stroke: Stroke,
): Promise<Decision<{ results: Result[] }>> {
  const { state, jobs } = context
  const { edit, drawnOver, reason } = planStroke(state.built.puzzle, stroke)
  if (isEmptyEdit(edit)) return reason ?? { ok: true, result: { results: resultsOf(playback.recipe) } }
  const edited = await editMaze(context, edit, { drawnOver })
  const { puzzle, request } = afterEdit(redrawable(state.built.puzzle, playback.recipe as SolveRecipe), edit)
  const recipe = await jobs.run('writeRecipe', { maze: packPuzzle(puzzle), request }, puzzle.maze)
  // It keeps its id, so that a stroke sent before this one is answered still finds it.
  const again = started(
    context,
    recipe,
    { speed: playback.playhead.speed, playing: false, finished: true },
    playback.id,
  )
  return { ...followedBy(edited, again), result: { results: resultsOf(recipe) } }
}

/** Randomize, and then a playback of how that maze was carved. */
export async function startCarving(
  context: WatchContext & BuildContext,
  { speed, playing, ...wanted }: CommandArgs<'carve'>,
): Promise<Decision<{ seed: number }>> {
  const { state, jobs } = context
  const { width = state.built.puzzle.getWidth(), height = state.built.puzzle.getHeight() } = wanted
  const refusal = whyTooBigToCarve({ ...wanted, width, height })
  const randomized = refusal ?? (await buildHandlers.randomize(context, wanted))
  if (!randomized.ok) return randomized
  const options = { ...wanted, width, height, seed: randomized.result.seed }
  const fingerprint = joinFingerprints([await jobs.run('summarizeCarving', options, options)])
  const event = started(context, { kind: 'carve', ...options, ...fingerprint }, { speed, playing })
  return { ...followedBy(randomized, event), result: randomized.result }
}
