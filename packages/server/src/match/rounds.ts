import { bestFeats } from '@mazemates/model/match/awards'
import { pointsForRound, type Score, withGains, withLatecomers } from '@mazemates/model/match/table'
import { dealTeams, type Member, membersOf, type TeamCount } from '@mazemates/model/match/teams'
import type { Refusal } from '@mazemates/protocol/answer'
import type { RoomEvent } from '@mazemates/protocol/events'
import { knowsRound } from '@mazemates/protocol/features'
import { playsMatches } from '@mazemates/protocol/match/players'
import { liveMatch, type Match } from '@mazemates/protocol/match/state'
import type { Seat } from '@mazemates/protocol/people/seat'
import { DEFAULT_RACE_SETUP, type RaceSetup } from '@mazemates/protocol/race/state'
import { findSeat } from '@mazemates/protocol/state'
import type { resultsOf } from '../race/results.ts'
import { type RaceFacts, startRound } from '../race/start.ts'

/** Someone whose connection was lost no longer ago than this is still dealt in. */
const BRIEFLY_AWAY_MS = 30_000

/** Every round of a match is set up so, whatever the room's set-up for single races says. */
export const MATCH_RACE: RaceSetup = { ...DEFAULT_RACE_SETUP, limitSeconds: 60, graceSeconds: 20 }

/** Who is dealt into a round that starts now, but for fillers. */
export function fieldOf({ state, presence }: RaceFacts): Seat[] {
  const isAround = ({ id, presence: where }: Seat): boolean =>
    where === 'here' || (where === 'away' && presence.absentMs(id) <= BRIEFLY_AWAY_MS)
  return state.seats.filter((seat) => playsMatches(state, seat) && isAround(seat))
}

/** The table with a line, and a team if there are teams, for each of these seats. */
export function tableWith(
  table: readonly Score[],
  seats: readonly number[],
  teams: TeamCount,
  planned: readonly Member[],
): Score[] {
  const joined = withLatecomers(table, seats)
  const isNew = ({ seat }: Member): boolean => !table.some((score) => score.seat === seat)
  // Only those who play count towards a team's size, so that a latecomer takes the place of someone who has left.
  const members = dealTeams(teams, seats, [...membersOf(table), ...planned.filter(isNew)])
  return joined.map((score) => ({ ...score, ...members.find(({ seat }) => seat === score.seat) }))
}

/** The events that start the next round of the match under way, and put its latecomers in the table. */
export async function startOfMatchRound(room: RaceFacts): Promise<{ ok: true; events: RoomEvent[] } | Refusal> {
  const { rounds, played, table, teams } = liveMatch(room.state) as Match
  const kind = rounds[played]
  const field = fieldOf(room).filter(({ missing }) => knowsRound(missing, kind))
  // With terrain, Classic's maze is small enough for a phone to show whole, and has more than one way to go.
  const terrain = kind === 'classic'
  const started = await startRound(room, { ...MATCH_RACE, kind, terrain }, field, { inMatch: true })
  if (!started.ok) return started
  // Someone who left, or chose to look on, before the first round has no score to keep.
  const kept = table.filter(({ seat }) => played > 0 || started.racers.includes(seat))
  const joined = tableWith(kept, started.racers, teams, room.state.match.setup.members)
  // The table goes first: a filler that the start sends away then leaves it like any removed seat.
  return {
    ok: true,
    events: [{ type: 'match-changed', changes: { table: joined, isPaused: false } }, ...started.events],
  }
}

/** The events that end a round of the match under way. Its results and its points go together, in one write. */
export function endOfMatchRound(
  room: RaceFacts,
  { results, shares, feats }: Awaited<ReturnType<typeof resultsOf>>,
): RoomEvent[] {
  const { state, clock } = room
  if (fieldOf(room).every(({ bot }) => bot)) {
    return [{ type: 'race-called-off', message: 'Everyone has left, so this round will be played again.' }]
  }
  const match = liveMatch(state) as Match
  const played = match.played + 1
  const isLast = played === match.rounds.length
  const movers = results.placings.filter(({ steps }) => steps > 0).map(({ seat }) => seat)
  const gains = new Map(
    results.placings.map(({ seat }) => [seat, pointsForRound(shares.get(seat) ?? 0, movers.includes(seat), isLast)]),
  )
  const earned = feats.filter(({ seat }) => movers.includes(seat) && !findSeat(state, seat)?.bot)
  const changes: Partial<Match> = {
    played,
    table: withGains(match.table, gains),
    feats: bestFeats([...match.feats, ...earned]),
    endedAt: isLast ? clock.now() : null,
  }
  return [
    { type: 'race-ended', results },
    { type: 'match-changed', changes },
  ]
}
