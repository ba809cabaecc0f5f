import type { ContainerKind } from '@mazemates/model/search/search'
import type { SearchName } from '@mazemates/model/search/searches'
import { type Refusal, refuse } from '@mazemates/protocol/answer'
import type { CommandArgs } from '@mazemates/protocol/commands'
import type { RoomEvent } from '@mazemates/protocol/events'
import { whyNotTakeOver } from '@mazemates/protocol/watch/leading'
import { usualSpeed } from '@mazemates/protocol/watch/playhead'
import { joinProofs, type Recipe, type Result, resultsOf } from '@mazemates/protocol/watch/recipe'
import { whyTooBigToCarve, whyTooBigToCompare } from '@mazemates/protocol/watch/size-limits'
import { openQuestion } from '@mazemates/protocol/watch/state'
import { buildHandlers } from '../building/handlers.ts'
import type { Asker, Decision } from '../room/handler.ts'
import { NO_GOAL, NO_START } from '../room/missing-ends.ts'
import { packedMaze } from '../room/packed-maze.ts'

interface Opening {
  readonly speed?: number
  readonly playing: boolean
}

/** A new playback replaces the old one, but not from under someone else's question. */
function whyNotStart({ room: { state }, seat }: Asker): Refusal | null {
  if (!openQuestion(state.watch) || !whyNotTakeOver(state, seat)) return null
  return refuse('not-now', 'That has to wait until the question is over.')
}

function started({ room, seat }: Asker, recipe: Recipe, { speed, playing }: Opening): RoomEvent {
  const playhead = {
    step: 0,
    speed: speed ?? usualSpeed(recipe.length),
    playing,
    at: Math.floor(room.services.clock.now()),
  }
  return { type: 'playback-started', id: room.watchDesk.nextId(), by: seat.id, recipe, playhead }
}

export async function startSolve(
  asker: Asker,
  { searches: names, container, ...opening }: Opening & { searches: readonly SearchName[]; container?: ContainerKind },
): Promise<Decision<{ results: Result[] }>> {
  const { state, services } = asker.room
  const { built } = state
  const refusal = whyNotStart(asker) ?? whyTooBigToCompare(built.puzzle.maze, names.length)
  if (refusal) return refusal
  const maze = packedMaze(built)
  const own = state.explorers.get(asker.seat.id)?.position
  const start = own && !built.puzzle.isGoalAt(own) ? own : maze.start
  const { goal } = maze
  if (!start) return NO_START
  if (!goal) return NO_GOAL

  const searches = names.map((search) => ({ search, container }))
  const summaries = await services.jobs.run('summarizeSearches', { maze, start, goal, searches }, maze)
  const recipe: Recipe = {
    kind: 'solve',
    maze: [built.id, built.version],
    start,
    goal,
    container,
    results: summaries.map((run, place) => [names[place], run.outcome, run.steps, run.visited, run.largestFrontier]),
    ...joinProofs(summaries),
  }
  return { ok: true, result: { results: resultsOf(recipe) }, events: [started(asker, recipe, opening)] }
}

/** Randomize, and then a playback of how that maze was carved. */
export async function startCarving(
  asker: Asker,
  { speed, playing, ...wanted }: CommandArgs<'carve'>,
): Promise<Decision<{ seed: number }>> {
  const { state, services } = asker.room
  const { width = state.built.puzzle.getWidth(), height = state.built.puzzle.getHeight() } = wanted
  const refusal = whyNotStart(asker) ?? whyTooBigToCarve({ width, height })
  const randomized = refusal ?? (await buildHandlers.randomize(asker, wanted))
  if (!randomized.ok) return randomized
  const options = { ...wanted, width, height, seed: randomized.result.seed }
  const proof = joinProofs([await services.jobs.run('summarizeCarving', options, options)])
  const event = started(asker, { kind: 'carve', ...options, ...proof }, { speed, playing })
  return { ...randomized, events: [...(randomized.events ?? []), event] }
}
