import type { Round } from '@mazemates/protocol/race/state'
import type { JSX } from 'preact'
import { useSession } from '../room/session.ts'
import { Confetti } from './confetti.tsx'
import { useRaceTime } from './use-race-time.ts'
import { ordinal, stopwatch } from './wording.ts'

const FINISH_MS = 2400

/** For a racer who has just finished: their place alone, or a card with their place and time. */
export function FinishBanner({ round, showsTime }: { round: Round; showsTime?: boolean }): JSX.Element | null {
  const { room } = useSession()
  const mine = room.race.standings().find(({ seat }) => seat === room.me.id)
  const time = mine?.time ?? 0
  if (useRaceTime(round.startsAt + time, FINISH_MS, FINISH_MS) >= FINISH_MS || !mine) return null
  return (
    <div class="race-banner" aria-hidden>
      <Confetti />
      {showsTime ? (
        <p class="race-finish">
          <strong>{ordinal(mine.rank)}!</strong>
          {stopwatch(time, 2)}
        </p>
      ) : (
        <p class="race-count" style={{ animationDuration: `${FINISH_MS}ms` }}>
          {ordinal(mine.rank)}!
        </p>
      )}
    </div>
  )
}
