import type { CommandArgs } from '@mazemates/protocol/commands'
import type { RoomEvent } from '@mazemates/protocol/events'
import { usualSpeed } from '@mazemates/protocol/watch/playhead'
import { joinFingerprints, type Recipe, type Result, resultsOf } from '@mazemates/protocol/watch/recipe'
import { whyTooBigToCarve, whyTooBigToCompare } from '@mazemates/protocol/watch/size-limits'
import type { SolveRequest } from '@mazemates/protocol/watch/write-recipe'
import type { BuildContext } from '../building/changes.ts'
import { buildHandlers } from '../building/handlers.ts'
import type { Decision } from '../room/command.ts'
import { NO_GOAL, NO_START, packedMaze } from '../room/packed-maze.ts'
import type { WatchContext } from './polls.ts'

interface Opening {
  readonly speed?: number
  readonly playing: boolean
}

function started({ seat, clock, polls }: WatchContext, recipe: Recipe, { speed, playing }: Opening): RoomEvent {
  const playhead = { step: 0, speed: speed ?? usualSpeed(recipe.length), playing, at: Math.floor(clock.now()) }
  return { type: 'playback-started', id: polls.freeId, by: seat.id, recipe, playhead }
}

export async function startSolve(
  context: WatchContext,
  { speed, playing, ...wanted }: Opening & Omit<SolveRequest, 'maze' | 'start' | 'goal'>,
): Promise<Decision<{ results: Result[] }>> {
  const { state, jobs } = context
  const { built } = state
  const refusal = whyTooBigToCompare(built.puzzle.maze, wanted.searches.length)
  if (refusal) return refusal
  const maze = packedMaze(built)
  const own = state.explorers.get(context.seat.id)?.position
  const start = own && !built.puzzle.isGoalAt(own) ? own : maze.start
  const { goal } = maze
  if (!start) return NO_START
  if (!goal) return NO_GOAL

  const request: SolveRequest = { ...wanted, maze: [built.id, built.version], start, goal }
  const recipe = await jobs.run('writeRecipe', { maze, request }, maze)
  return { ok: true, result: { results: resultsOf(recipe) }, events: [started(context, recipe, { speed, playing })] }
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
  return { ...randomized, events: [...(randomized.events ?? []), event] }
}
