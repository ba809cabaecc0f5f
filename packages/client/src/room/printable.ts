import type { Tab } from '@mazemates/protocol/people/seat'
import { liveRound } from '@mazemates/protocol/race/state'
import type { RoomState } from '@mazemates/protocol/state'
import type { Printable } from '../files/sheet.ts'
import { hasLeftResult } from '../race/party/shows-party.ts'

/** The maze that a tab is about: on Race the round's, while there is one, and otherwise the built maze. */
export function printableOf(state: RoomState, tab: Tab): Printable {
  const { built, race, title } = state
  const round = race.round && !hasLeftResult(race.round) ? race.round : null
  const showsRound = round !== null && tab === 'race'
  const live = liveRound(state)
  const isSecret = live !== null && (live.masked || live.kind === 'lights-out')
  if (isSecret && (showsRound || live.builtId === built.id)) return 'hidden'
  return { puzzle: showsRound ? round.maze.puzzle : built.puzzle, title }
}
