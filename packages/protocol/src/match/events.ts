import type { EventRules, RoomState } from '../state.ts'
import type { Match, MatchSetup } from './state.ts'

export type MatchEvent =
  | { type: 'match-setup-changed'; changes: Partial<MatchSetup> }
  | { type: 'match-wanted'; seat: number; isWanted: boolean }
  | { type: 'match-started'; match: Match }
  | { type: 'match-changed'; changes: Partial<Match> }
  | { type: 'match-timed'; nextAt: number | null }

/** A client that does not know matches is sent none of these. */
export const matchEvents: EventRules<MatchEvent> = {
  'match-setup-changed'(state, { changes }): void {
    state.match = { ...state.match, setup: { ...state.match.setup, ...changes } }
  },
  'match-wanted'(state, { seat, isWanted }): void {
    const others = state.match.wantedBy.filter((id) => id !== seat)
    state.match = { ...state.match, wantedBy: isWanted ? [...others, seat] : others }
  },
  'match-started'(state, { match }): void {
    state.match = { ...state.match, latest: match, nextAt: null, wantedBy: [] }
  },
  'match-changed'(state, { changes }): void {
    const { latest } = state.match
    if (latest) state.match = { ...state.match, latest: { ...latest, ...changes } }
  },
  'match-timed'(state, { nextAt }): void {
    state.match = { ...state.match, nextAt }
  },
}

/** A seat that is removed leaves the table, as it leaves the room's points. */
export function forgetInMatch(state: RoomState, id: number): void {
  const { setup, latest, nextAt, wantedBy } = state.match
  const isOther = (seat: number): boolean => seat !== id
  const isOthers = ({ seat }: { seat: number }): boolean => isOther(seat)
  state.match = {
    setup: { ...setup, members: setup.members.filter(isOthers), onlookers: setup.onlookers.filter(isOther) },
    latest: latest && { ...latest, table: latest.table.filter(isOthers), feats: latest.feats.filter(isOthers) },
    nextAt,
    wantedBy: wantedBy.filter(isOther),
  }
}
