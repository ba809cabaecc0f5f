import type { Round } from '@mazemates/protocol/race/state'
import { signal } from '@preact/signals'
import { useSession } from '../../room/session.ts'
import { rememberInTab } from '../../ui/storage.ts'
import { useShownMatch } from '../match/shown-match.ts'
import { isTv } from './tv-mode.ts'

/** The number of the last round whose result this page has left for the lobby. A reload keeps it. */
const leftRound = signal<number | null>(history.state?.leftRound ?? null)

export function leaveResult(number: number): void {
  leftRound.value = number
  rememberInTab({ leftRound: number })
}

/** A match shows the results of its rounds itself. */
export function hasLeftResult({ number, results, inMatch }: Round): boolean {
  return results !== null && (inMatch === true || leftRound.value === number)
}

/** A single Classic race has calm screens of its own. */
export function isClassicRace(round: Round | null): round is Round & { kind: 'classic' } {
  return round?.kind === 'classic' && !round.inMatch
}

/** Whether the Race tab shows game night. Otherwise it shows the lobby, or a single Classic race. */
export function useShowsParty(): boolean {
  const { round } = useSession().race.value
  const match = useShownMatch()
  return isTv.value || match !== null || (round !== null && !isClassicRace(round) && !hasLeftResult(round))
}
