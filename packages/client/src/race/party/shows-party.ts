import { signal } from '@preact/signals'
import { useSession } from '../../room/session.ts'
import { isTv } from './tv-mode.ts'

/** The number of the last round whose result this page has left for the lobby. A reload keeps it. */
const leftRound = signal<number | null>(history.state?.leftRound ?? null)

export function leaveResult(number: number): void {
  leftRound.value = number
  history.replaceState({ ...history.state, leftRound: number }, '')
}

export function hasLeftResult({ number, results }: { number: number; results: unknown }): boolean {
  return results !== null && leftRound.value === number
}

/** Whether the Race tab shows game night. Otherwise it shows the lobby, or a single Classic race. */
export function useShowsParty(): boolean {
  const { round } = useSession().race.value
  return isTv.value || (round !== null && round.kind !== 'classic' && !hasLeftResult(round))
}
