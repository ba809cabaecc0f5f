// A slide's scene is its maze, and its searches at their moment.

import { toJsonMaze } from '@mazemates/model/formats/export/rows'
import { isSameMaze, type Moment, puzzleOf, type Slide } from '@mazemates/model/lessons/lesson'
import { stepOfMoment } from '@mazemates/model/lessons/moment'
import type { Position } from '@mazemates/model/position'
import type { RoomEvent } from '@mazemates/protocol/events'
import { packPuzzle } from '@mazemates/protocol/packed-puzzle'
import type { RoomState } from '@mazemates/protocol/state'
import { type Playhead, speedsFor, stepAt, usualSpeed } from '@mazemates/protocol/watch/playhead'
import type { Recipe, SolveRecipe } from '@mazemates/protocol/watch/recipe'
import { NO_SEAT } from '@mazemates/protocol/watch/submissions'
import { writeRecipe } from '@mazemates/protocol/watch/write-recipe'
import { type BuildContext, replaceMaze } from '../building/changes.ts'
import { type Change, type Context, followedBy, type RoomFacts } from '../room/command.ts'
import type { WatchContext } from '../watch/polls.ts'

/** A search runs up to a slide's moment at the lowest speed that takes no longer than this. */
const LONGEST_RUN_UP_SECONDS = 6
const SLOWEST_RUN_UP = 5

type Maze = Slide['maze']

interface Staged {
  readonly recipe: SolveRecipe
  readonly step: number
}

function holdsMaze({ built: { puzzle } }: Readonly<RoomState>, maze: Maze): boolean {
  return puzzle.getWidth() === maze.width && puzzle.getHeight() === maze.height && isSameMaze(toJsonMaze(puzzle), maze)
}

/** `builtAs` is the id and the version that the maze has, or is about to have, in the room. */
function stage(maze: Maze, moment: Moment, builtAs: SolveRecipe['maze']): Staged {
  const { visits: _, ...searches } = moment
  const [start, goal] = [maze.start, maze.goal] as Position[]
  const recipe = writeRecipe({ ...searches, maze: builtAs, start, goal }, puzzleOf(maze).maze)
  return { recipe, step: stepOfMoment(maze, moment) }
}

function isSameRun(a: Recipe, b: SolveRecipe): boolean {
  const keyOf = (recipe: SolveRecipe): string =>
    JSON.stringify([recipe.maze, recipe.checksum, recipe.results, recipe.container, recipe.heuristic, recipe.weight])
  return a.kind === 'solve' && keyOf(a) === keyOf(b)
}

/** Paused at the moment. If `from` is before it, screens run up to it from there. */
function playheadAt({ recipe, step }: Staged, now: number, from: number = step): Playhead {
  const paused = { step, speed: usualSpeed(recipe.length), playing: false, at: Math.floor(now) }
  if (from >= step) return paused
  const isFastEnough = (speed: number): boolean =>
    speed >= SLOWEST_RUN_UP && speed * LONGEST_RUN_UP_SECONDS >= step - from
  return { ...paused, from, speed: speedsFor(recipe.length).find(isFastEnough) as number }
}

/** The slide's searches, if they are what the room is watching. */
export function stagedInRoom(state: Readonly<RoomState>, { maze, watch }: Slide): Staged | null {
  const { built } = state
  const { playback } = state.watch
  if (!watch || !playback || !holdsMaze(state, maze)) return null
  const staged = stage(maze, watch, [built.id, built.version])
  return isSameRun(playback.recipe, staged.recipe) ? staged : null
}

/**
 * The maze before goes into History, unless a slide put it there and nobody has drawn on it. So a long lesson pushes
 * nothing out of History, and Undo leads back to the maze from before the lesson.
 */
async function putMaze(context: BuildContext, maze: Maze): Promise<Change> {
  const { state, records, seat } = context
  const { id, version, origin } = state.built
  const packed = packPuzzle(puzzleOf(maze))
  // A room's first maze may be an import that History never had.
  const mayBeFromSlide = origin === 'import' && version === 0 && id > 1
  const slides = mayBeFromSlide ? records.lessons.flatMap((lesson) => lesson.slides) : []
  if (!slides.some((slide) => holdsMaze(state, slide.maze))) {
    return replaceMaze(context, 'import', { maze: packed, deed: 'showed a slide' })
  }
  return { events: [{ type: 'maze-replaced', by: seat.id, id: id + 1, origin, maze: packed }] }
}

/** Whoever turns the slides leads the playback, though another of the owner's devices may have started it. */
export function takeControls({ state, seat }: Context): RoomEvent[] {
  return state.watch.playback?.leader === seat.id ? [] : [{ type: 'controls-taken', by: seat.id }]
}

/** The change that puts every screen on a slide's scene. With `runsUp`, the search is seen to get there. */
export async function setScene(
  context: BuildContext & WatchContext,
  { maze, watch }: Slide,
  runsUp: boolean,
): Promise<Change> {
  const { state, seat, clock, polls } = context
  const { built } = state
  const { playback } = state.watch
  const isInPlace = holdsMaze(state, maze)
  const change = isInPlace ? {} : await putMaze(context, maze)
  if (!watch) return isInPlace && playback ? followedBy(change, { type: 'playback-stopped', by: seat.id }) : change

  const staged = stage(maze, watch, isInPlace ? [built.id, built.version] : [built.id + 1, 0])
  const { recipe, step } = staged
  const now = clock.now()
  if (!playback || !isSameRun(playback.recipe, recipe)) {
    const playhead = playheadAt(staged, now, runsUp ? 0 : step)
    return followedBy(change, { type: 'playback-started', id: polls.freeId, by: seat.id, recipe, playhead })
  }
  const playhead = playheadAt(staged, now, runsUp ? stepAt(playback.playhead, recipe.length, now) : step)
  return followedBy(change, ...takeControls(context), { type: 'playhead-moved', playhead })
}

/**
 * A playback is not stored, so a room that is loaded in the middle of a lesson starts its slide's again. It is started
 * by nobody, since the owner's would call pupils away from their exercise.
 */
export function resumeScene({ state, records, clock }: RoomFacts, playbackId: number): RoomEvent[] {
  const { built, slide: shown } = state
  const slide = records.lessons.find(({ id }) => id === shown?.lesson)?.slides.find(({ id }) => id === shown?.slide)
  if (!slide?.watch || !holdsMaze(state, slide.maze)) return []
  const staged = stage(slide.maze, slide.watch, [built.id, built.version])
  const playhead = playheadAt(staged, clock.now())
  return [{ type: 'playback-started', id: playbackId, by: NO_SEAT, recipe: staged.recipe, playhead }]
}
