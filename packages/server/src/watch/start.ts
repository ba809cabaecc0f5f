import type { ContainerKind } from '@mazemates/model/search/search'
import type { SearchName } from '@mazemates/model/search/searches'
import type { CommandArgs } from '@mazemates/protocol/commands'
import type { RoomEvent } from '@mazemates/protocol/events'
import { usualSpeed } from '@mazemates/protocol/watch/playhead'
import { joinFingerprints, type Recipe, type Result, resultsOf } from '@mazemates/protocol/watch/recipe'
import { whyTooBigToCarve, whyTooBigToCompare } from '@mazemates/protocol/watch/size-limits'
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
  { searches: names, container, ...opening }: Opening & { searches: readonly SearchName[]; container?: ContainerKind },
): Promise<Decision<{ results: Result[] }>> {
  const { state, jobs } = context
  const { built } = state
  const refusal = whyTooBigToCompare(built.puzzle.maze, names.length)
  if (refusal) return refusal
  const maze = packedMaze(built)
  const own = state.explorers.get(context.seat.id)?.position
  const start = own && !built.puzzle.isGoalAt(own) ? own : maze.start
  const { goal } = maze
  if (!start) return NO_START
  if (!goal) return NO_GOAL

  const searches = names.map((search) => ({ search, container }))
  const summaries = await jobs.run('summarizeSearches', { maze, start, goal, searches }, maze)
  const recipe: Recipe = {
    kind: 'solve',
    maze: [built.id, built.version],
    start,
    goal,
    container,
    results: summaries.map((run, place) => [names[place], run.outcome, run.steps, run.visited, run.largestFrontier]),
    ...joinFingerprints(summaries),
  }
  return { ok: true, result: { results: resultsOf(recipe) }, events: [started(context, recipe, opening)] }
}

/** Randomize, and then a playback of how that maze was carved. */
export async function startCarving(
  context: WatchContext & BuildContext,
  { speed, playing, ...wanted }: CommandArgs<'carve'>,
): Promise<Decision<{ seed: number }>> {
  const { state, jobs } = context
  const { width = state.built.puzzle.getWidth(), height = state.built.puzzle.getHeight() } = wanted
  const refusal = whyTooBigToCarve({ width, height })
  const randomized = refusal ?? (await buildHandlers.randomize(context, wanted))
  if (!randomized.ok) return randomized
  const options = { ...wanted, width, height, seed: randomized.result.seed }
  const fingerprint = joinFingerprints([await jobs.run('summarizeCarving', options, options)])
  const event = started(context, { kind: 'carve', ...options, ...fingerprint }, { speed, playing })
  return { ...randomized, events: [...(randomized.events ?? []), event] }
}
