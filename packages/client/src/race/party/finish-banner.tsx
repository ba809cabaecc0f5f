import type { Round } from '@mazemates/protocol/race/state'
import type { JSX } from 'preact'
import { useSession } from '../../room/session.ts'
import { Confetti } from '../confetti.tsx'
import { useRaceTime } from '../use-race-time.ts'
import { ordinal } from '../wording.ts'

const FINISH_MS = 2200

/** For a racer who has just finished. */
export function FinishBanner({ round }: { round: Round }): JSX.Element | null {
  const { room } = useSession()
  const mine = room.race.standings().find(({ seat }) => seat === room.me.id)
  const elapsed = useRaceTime(round.startsAt + (mine?.time ?? 0), FINISH_MS, FINISH_MS)
  if (!mine || elapsed >= FINISH_MS) return null
  return (
    <div class="race-banner" aria-hidden>
      <Confetti />
      <p class="race-count" style={{ animationDuration: `${FINISH_MS}ms` }}>
        {ordinal(mine.rank)}!
      </p>
    </div>
  )
}
