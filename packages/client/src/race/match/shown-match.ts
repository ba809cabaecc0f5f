import type { Match } from '@mazemates/protocol/match/state'
import { signal } from '@preact/signals'
import { useEffect } from 'preact/hooks'
import { useSession } from '../../room/session.ts'
import { rememberInTab } from '../../ui/storage.ts'

/** Someone who opens the room later than this after a match is not shown its ceremony. */
const CEREMONY_KEPT_MS = 15 * 60_000

/** When the last match began whose ceremony this page has left for the lobby. A reload keeps it. */
const leftMatch = signal<number | null>(history.state?.leftMatch ?? null)

export function leaveCeremony({ startedAt }: Match): void {
  leftMatch.value = startedAt
  rememberInTab({ leftMatch: startedAt })
}

/** The match that is under way, or whose ceremony this page is at. */
export function useShownMatch(): Match | null {
  const { room, race, match } = useSession()
  const { latest } = match.value
  const isPassed = race.value.round !== null && !race.value.round.inMatch
  // A single round ends the ceremony for good. Otherwise it would come back if that round were called off.
  useEffect(() => {
    if (isPassed && latest?.endedAt) leaveCeremony(latest)
  }, [isPassed])
  if (!latest || latest.endedAt === null) return latest
  const openedAt = room.now() - performance.now()
  const isOld = openedAt - latest.endedAt > CEREMONY_KEPT_MS
  return latest.played === 0 || isPassed || isOld || leftMatch.value === latest.startedAt ? null : latest
}
