import type { JSX } from 'preact'
import { useSession } from '../../room/session.ts'
import { MatchScreen } from '../match/match-screen.tsx'
import { useShownMatch } from '../match/shown-match.ts'
import { ResultScreen } from './result-screen.tsx'
import { RoundScreen } from './round-screen.tsx'
import { hasLeftResult, leaveResult } from './shows-party.ts'
import { TvLobby } from './tv-lobby.tsx'

/** Chooses the screen of game night. Each one wraps itself in a `PartyFrame`. `useShowsParty` says when there is one. */
export function Party(): JSX.Element {
  const { round } = useSession().race.value
  const match = useShownMatch()
  if (round && !round.results) return <RoundScreen key={round.maze.id} round={round} />
  if (match) return <MatchScreen match={match} round={round} />
  if (round && !hasLeftResult(round)) {
    return <ResultScreen key={round.maze.id} round={round} onLeave={(): void => leaveResult(round.number)} />
  }
  return <TvLobby />
}
