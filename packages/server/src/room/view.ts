import { type Refusal, refuse } from '@mazemates/protocol/answer'
import type { RoomEvent } from '@mazemates/protocol/events'
import { exerciseEvents } from '@mazemates/protocol/exercises/events'
import { packExplorer } from '@mazemates/protocol/explorers'
import {
  type Feature,
  knowsExercises,
  knowsLessons,
  knowsMatches,
  knowsPlayback,
  sitsOut,
} from '@mazemates/protocol/features'
import { lessonEvents } from '@mazemates/protocol/lessons/events'
import type { LinkKind } from '@mazemates/protocol/links'
import { matchEvents } from '@mazemates/protocol/match/events'
import { blankPuzzle } from '@mazemates/protocol/packed-puzzle'
import { isOwner, type Seat } from '@mazemates/protocol/people/seat'
import { roundEvents } from '@mazemates/protocol/race/events'
import { hasFinished, liveRound, type PackedRound, type Round } from '@mazemates/protocol/race/state'
import type { Invitation, Snapshot } from '@mazemates/protocol/snapshot'
import type { RoomState } from '@mazemates/protocol/state'
import { watchEvents } from '@mazemates/protocol/watch/events'
import type { Runs } from '../race/run-tracker.ts'
import type { Access } from '../store/rows.ts'
import { packedMaze } from './packed-maze.ts'

const SITS_OUT_PLAYBACK = 'This playback is newer than your program, so you sit it out. Upgrade to watch it.'
export const SITS_OUT_ROUND: Refusal = refuse(
  'racing',
  'This kind of round is newer than your program, so you sit it out. Upgrade to play it.',
)

/** What one connection may see of a room. When any of this changes, the connection needs a new snapshot. */
export interface View {
  /** How much of the maze in play and its explorers it sees: all, what fog lets through, or nothing. */
  readonly maze: 'whole' | 'fog' | 'hidden'
  /** A client that does not know this kind of round or playback, matches or exercises, is shown a room without it. */
  readonly sitsOutRound: boolean
  readonly sitsOutPlayback: boolean
  readonly sitsOutMatches: boolean
  readonly sitsOutLessons: boolean
  readonly sitsOutExercises: boolean
  /** The strongest link that it may pass on. */
  readonly bestLink: LinkKind
  readonly access: Access
}

function mazeViewOf(state: RoomState, seat: number, sitsOutRound: boolean): View['maze'] {
  const round = liveRound(state)
  if (round && sitsOutRound) return 'hidden'
  if (!round?.fog) return 'whole'
  const { hideFogRaces } = state.settings
  if (!round.racers.includes(seat)) return hideFogRaces ? 'hidden' : 'whole'
  return hasFinished(round, seat) && !hideFogRaces ? 'whole' : 'fog'
}

/** A stand-in is not shown the host link, which would make them an owner. */
function bestLinkOf(seat: Seat): LinkKind {
  if (seat.role === 'spectator') return 'watch'
  return isOwner(seat) ? 'host' : 'play'
}

export function viewOf(state: RoomState, access: Access, seat: Seat, missing: readonly Feature[]): View {
  const { round } = state.race
  const { playback } = state.watch
  const sitsOutRound = round !== null && sitsOut(missing, round)
  return {
    maze: mazeViewOf(state, seat.id, sitsOutRound),
    sitsOutRound,
    sitsOutPlayback: playback !== null && !knowsPlayback(missing, playback.recipe),
    sitsOutMatches: !knowsMatches(missing),
    sitsOutLessons: !knowsLessons(missing),
    sitsOutExercises: !knowsExercises(missing),
    bestLink: bestLinkOf(seat),
    access,
  }
}

export function isSameView(a: View, b: View): boolean {
  return (Object.keys(a) as (keyof View)[]).every((part) => a[part] === b[part])
}

/** Whether a round is under way that this connection is not shown at all. */
export function isSittingOut(view: View): boolean {
  return view.sitsOutRound && view.maze === 'hidden'
}

/** The events that a connection with this view is sent. */
export function eventsFor(view: View, events: readonly RoomEvent[]): readonly RoomEvent[] {
  return events.filter(
    ({ type }) =>
      !(view.sitsOutRound && type in roundEvents) &&
      !(view.sitsOutPlayback && type in watchEvents) &&
      !(view.sitsOutLessons && type in lessonEvents) &&
      !(view.sitsOutMatches && type in matchEvents) &&
      !(view.sitsOutExercises && type in exerciseEvents),
  )
}

function invitationFor({ bestLink, access: { keys, code } }: View): Invitation {
  if (bestLink === 'host') return { keys, code }
  if (bestLink === 'play') return { keys: { play: keys.play, watch: keys.watch }, code }
  return { keys: { watch: keys.watch }, code: null }
}

function roundFor(view: View, { maze, ...round }: Round): PackedRound | null {
  if (view.sitsOutRound) return null
  if (view.maze === 'whole') return { ...round, mazeId: maze.id, maze: packedMaze(maze) }
  return { ...round, masked: true, mazeId: maze.id, maze: blankPuzzle(maze.puzzle.maze) }
}

/** The one place where a room becomes what a connection sees of it. */
export function snapshotFor(
  { built, explorers, race, match, watch, exercises, slide, ...rest }: RoomState,
  runs: Runs,
  { seat, view }: { readonly seat: number; readonly view: View },
  events: readonly RoomEvent[],
): Omit<Snapshot, 'seq' | 'serverTime' | 'release'> {
  const shown = [...explorers].filter(([id]) => view.maze === 'whole' || (view.maze === 'fog' && id === seat))
  // The start of a race is left out, because it holds the whole maze.
  const news = eventsFor(view, events).filter(({ type }) => type !== 'race-started')
  // The reason goes out as a call-off, since a client of release 1.0.0 shows no other event's message.
  if (isSittingOut(view)) news.push({ type: 'race-called-off', message: SITS_OUT_ROUND.message })
  return {
    seat,
    invitation: invitationFor(view),
    state: {
      ...rest,
      built: { id: built.id, version: built.version, origin: built.origin, maze: packedMaze(built) },
      explorers: shown.map(([id, explorer]) => packExplorer(id, explorer)),
      race: { ...race, round: race.round && roundFor(view, race.round) },
      ...(!view.sitsOutMatches && { match }),
      ...(!view.sitsOutLessons && { slide }),
      ...(!view.sitsOutExercises && { exercises }),
      watch: view.sitsOutPlayback ? { playback: null, ending: SITS_OUT_PLAYBACK } : watch,
    },
    news,
    walked: view.sitsOutRound ? [] : (runs.bySeat.get(seat)?.cells ?? []),
    sight: view.maze === 'fog' && runs.fog ? runs.fog.everything(seat) : null,
  }
}
