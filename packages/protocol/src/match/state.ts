import type { Score } from '@mazemates/model/match/table'
import type { Member, TeamCount } from '@mazemates/model/match/teams'
import type { Feat } from '@mazemates/model/rounds/round-kind'
import type { RoundKindName } from '@mazemates/model/rounds/round-kinds'

/** The pause before a round ends with its card. After another round, that one's result and the table come first. */
export const PAUSE_MS = { result: 4000, table: 4000, card: 5000 } as const

export interface MatchSetup {
  /** Null for the usual five, which are shuffled for each match. */
  readonly rounds: readonly RoundKindName[] | null
  readonly teams: TeamCount
  /** Anyone who is not listed joins the smallest team. */
  readonly members: readonly Member[]
  /** The seats that could play and have chosen not to, such as a teacher's. */
  readonly onlookers: readonly number[]
}

export interface Match {
  readonly rounds: readonly RoundKindName[]
  /** How many are scored, so the place in `rounds` of the one that is on or comes next. */
  readonly played: number
  readonly teams: TeamCount
  readonly table: readonly Score[]
  readonly feats: readonly Feat[]
  /** The next round does not start until someone resumes the match. */
  readonly isPaused: boolean
  /** On the server's clock. */
  readonly startedAt: number
  readonly endedAt: number | null
}

export interface MatchState {
  readonly setup: MatchSetup
  /** The match under way, or else the last one. */
  readonly latest: Match | null
  /** When the next round starts, on the server's clock. Null in a round, and while the match is paused or has no players. */
  readonly nextAt: number | null
  /** The seats that have asked for a match since the last one started. */
  readonly wantedBy: readonly number[]
}

export const NO_MATCH: MatchState = {
  setup: { rounds: null, teams: 0, members: [], onlookers: [] },
  latest: null,
  nextAt: null,
  wantedBy: [],
}

/** The match under way, in a round or between two. */
export function liveMatch({ match: { latest } }: { match: MatchState }): Match | null {
  return latest?.endedAt === null ? latest : null
}
