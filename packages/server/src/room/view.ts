import type { RoomEvent } from '@mazemates/protocol/events'
import { packExplorer } from '@mazemates/protocol/explorers'
import type { LinkKind } from '@mazemates/protocol/links'
import { blankPuzzle } from '@mazemates/protocol/packed-puzzle'
import type { Seat } from '@mazemates/protocol/people/seat'
import type { PackedRound } from '@mazemates/protocol/race/packed-round'
import { hasFinished, liveRound, type Round } from '@mazemates/protocol/race/state'
import type { Invitation, Snapshot } from '@mazemates/protocol/snapshot'
import type { RoomState } from '@mazemates/protocol/state'
import { isCaretaker } from '../people/succession.ts'
import type { Access } from '../store/store.ts'
import { packedMaze } from './packed-maze.ts'
import type { Room } from './room.ts'

/** How much of the race a seat may see: all of it, what fog lets through, or nothing. */
export type View = 'whole' | 'fog' | 'hidden'

export function viewOf(state: RoomState, seat: number): View {
  const round = liveRound(state)
  if (!round?.fog) return 'whole'
  const { hideFogRaces } = state.settings
  if (!round.racers.includes(seat)) return hideFogRaces ? 'hidden' : 'whole'
  return hasFinished(round, seat) && !hideFogRaces ? 'whole' : 'fog'
}

/** The strongest link that a seat may pass on. A caretaker is not shown the host link, which would make them host for good. */
export function bestLinkOf(state: RoomState, seat: Seat): LinkKind {
  if (seat.role === 'spectator') return 'watch'
  return seat.role === 'host' && !isCaretaker(state, seat) ? 'host' : 'play'
}

function invitationFor(best: LinkKind, { keys, code }: Access): Invitation {
  if (best === 'host') return { keys, code }
  if (best === 'play') return { keys: { play: keys.play, watch: keys.watch }, code }
  return { keys: { watch: keys.watch }, code: null }
}

function roundFor(view: View, { maze, ...round }: Round): PackedRound {
  if (view === 'whole') return { ...round, mazeId: maze.id, maze: packedMaze(maze) }
  return { ...round, masked: true, mazeId: maze.id, maze: blankPuzzle(maze.puzzle.maze) }
}

/** The one step from a room to what a seat sees of it. */
export function snapshotFor(room: Room, seat: Seat, seq: number, news: readonly RoomEvent[]): Snapshot {
  const { built, explorers, race, ...open } = room.state
  const view = viewOf(room.state, seat.id)
  const { contest, finished } = room.referee
  const shown = [...explorers].filter(([id]) => view === 'whole' || (view === 'fog' && id === seat.id))
  return {
    seq,
    serverTime: room.services.clock.now(),
    release: room.services.release,
    seat: seat.id,
    invitation: invitationFor(bestLinkOf(room.state, seat), room.access),
    state: {
      ...open,
      built: { id: built.id, version: built.version, origin: built.origin, maze: packedMaze(built) },
      explorers: shown.map(([id, explorer]) => packExplorer(id, explorer)),
      race: { ...race, round: race.round && roundFor(view, race.round) },
    },
    // The start of a race is the only event that holds its maze.
    news: news.filter(({ type }) => type !== 'race-started'),
    walked: (contest ?? finished)?.runs.get(seat.id)?.cells ?? [],
    sight: view === 'fog' ? (contest?.fog?.everything(seat.id) ?? null) : null,
  }
}
