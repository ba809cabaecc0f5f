import { useSession } from '../room/session.ts'
import { useElapsed } from '../ui/use-elapsed.ts'

/** `useElapsed` on the server's clock. */
export function useRaceTime(moment: number, beat: number, until?: number): number {
  return useElapsed(useSession().room, moment, beat, until)
}
