import { usualRounds } from '@mazemates/model/match/program'
import { dealTeams, membersOf } from '@mazemates/model/match/teams'
import { Random } from '@mazemates/model/random'
import { refuse } from '@mazemates/protocol/answer'
import type { CommandArgs } from '@mazemates/protocol/commands'
import type { RoomEvent } from '@mazemates/protocol/events'
import type { matchCommands } from '@mazemates/protocol/match/commands'
import { hasPeopleToPlay, matchPlayers, plannedTeams } from '@mazemates/protocol/match/players'
import { liveMatch, type Match, type MatchSetup } from '@mazemates/protocol/match/state'
import type { Seat } from '@mazemates/protocol/people/seat'
import { MATCH_IS_ON } from '@mazemates/protocol/powers'
import { isReady } from '@mazemates/protocol/race/lobby'
import { liveRound } from '@mazemates/protocol/race/state'
import type { RaceContext } from '../race/handlers.ts'
import { accept, type Handlers } from '../room/command.ts'
import { setPlaying } from './onlookers.ts'
import { fieldOf, startOfMatchRound, tableWith } from './rounds.ts'

const NO_MATCH_IS_ON = refuse('not-now', 'No match is on.')
const NOBODY_TO_PLAY = refuse('not-ready', 'Nobody is here to play yet.')

const changeMatch = (changes: Partial<Match>): RoomEvent => ({ type: 'match-changed', changes })
const changeSetup = (changes: Partial<MatchSetup>): RoomEvent => ({ type: 'match-setup-changed', changes })

/** Naming a number of teams deals them afresh. */
function setupChanges(
  { state, newSeed }: RaceContext,
  { rounds, teams }: CommandArgs<'set-match'>,
): Partial<MatchSetup> {
  const shuffled = (): number[] => new Random(newSeed()).shuffle(matchPlayers(state).map(({ id }) => id))
  return {
    ...(rounds !== undefined && { rounds }),
    ...(teams !== undefined && { teams, members: dealTeams(teams, shuffled(), []) }),
  }
}

export const matchHandlers: Handlers<keyof typeof matchCommands, RaceContext> = {
  'set-match': (context, options) =>
    liveMatch(context.state) ? MATCH_IS_ON : accept(changeSetup(setupChanges(context, options))),

  'set-team'({ state }, moved) {
    const match = liveMatch(state)
    const { teams } = match ?? state.match.setup
    const members = match ? membersOf(match.table) : plannedTeams(state)
    if (moved.team >= teams) return refuse('not-found', 'There is no such team.')
    if (!members.some(({ seat }) => seat === moved.seat)) return refuse('not-found', 'They are not in a team.')
    const move = <Line extends { seat: number }>(line: Line): Line =>
      line.seat === moved.seat ? { ...line, ...moved } : line
    const planned = changeSetup({ members: members.map(move) })
    return match ? accept(planned, changeMatch({ table: match.table.map(move) })) : accept(planned)
  },

  'set-playing': (context, { isPlaying }) => accept(...setPlaying(context, isPlaying)),

  'want-match': (context, { isWanted }) =>
    accept(...(isWanted ? setPlaying(context, true) : []), { type: 'match-wanted', seat: context.seat.id, isWanted }),

  'start-match'(context, { rounds, teams }) {
    const { state, seat, clock, newSeed } = context
    if (liveMatch(state)) return MATCH_IS_ON
    if (!hasPeopleToPlay(state)) return NOBODY_TO_PLAY
    const field = fieldOf(context)
    const agrees = (other: Seat): boolean =>
      other.id === seat.id || isReady(state, other) || state.match.wantedBy.includes(other.id)
    if (seat.role !== 'host' && !field.every(agrees)) {
      return refuse('not-ready', 'Not everyone has asked for a match. Only the host can start without them.')
    }
    const changes = setupChanges(context, { rounds, teams: teams === state.match.setup.teams ? undefined : teams })
    const setup = { ...state.match.setup, ...changes }
    const seats = field.map(({ id }) => id)
    const table = tableWith([], seats, setup.teams, setup.members)
    const match: Match = {
      rounds: setup.rounds ?? usualRounds(new Random(newSeed())),
      played: 0,
      teams: setup.teams,
      table,
      feats: [],
      isPaused: false,
      startedAt: clock.now(),
      endedAt: null,
    }
    return accept(changeSetup({ ...changes, members: membersOf(table) }), { type: 'match-started', match })
  },

  'pause-match': ({ state }, { isPaused }) => (liveMatch(state) ? accept(changeMatch({ isPaused })) : NO_MATCH_IS_ON),

  'start-next-round'(context) {
    const { state } = context
    if (!liveMatch(state)) return NO_MATCH_IS_ON
    if (liveRound(state)) return refuse('racing', 'That has to wait until this round is over.')
    return hasPeopleToPlay(state) ? startOfMatchRound(context) : NOBODY_TO_PLAY
  },

  'end-match'({ state, seat, clock }) {
    if (!liveMatch(state)) return NO_MATCH_IS_ON
    const ended = changeMatch({ endedAt: clock.now() })
    return accept(ended, { type: 'race-called-off', message: `${seat.name} ended the match.` })
  },
}
