import type { Round } from '@mazemates/protocol/race/state'
import type { JSX } from 'preact'
import { useSession } from '../../room/session.ts'
import { Confetti } from '../confetti.tsx'
import { useRaceTime } from '../use-race-time.ts'
import { ordinal, stopwatch } from '../wording.ts'

const FINISH_MS = 2500

export function FinishBanner({ round }: { round: Round }): JSX.Element | null {
  const { room } = useSession()
  const mine = room.race.standings().find(({ seat }) => seat === room.me.id)
  const time = mine?.time ?? 0
  if (useRaceTime(round.startsAt + time, FINISH_MS, FINISH_MS) >= FINISH_MS || !mine) return null
  return (
    <div class="race-banner">
      <Confetti />
      <p class="race-finish">
        <strong>{ordinal(mine.rank)}!</strong>
        {stopwatch(time, 2)}
      </p>
    </div>
  )
}
