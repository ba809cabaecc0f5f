import type { Round } from '@mazemates/protocol/race/state'
import type { JSX } from 'preact'
import { useEffect } from 'preact/hooks'
import { useSession } from '../../room/session.ts'
import { play } from '../../ui/sounds.ts'
import { Confetti } from '../confetti.tsx'
import { useRaceTime } from '../use-race-time.ts'
import { ordinal, stopwatch } from '../wording.ts'

const GO_MS = 500
const FINISH_MS = 2500

/** The count is read from the server's clock, so that it ends at the same moment on every screen. */
export function Countdown({ round }: { round: Round }): JSX.Element {
  const elapsed = useRaceTime(round.startsAt, GO_MS, GO_MS)
  const count = Math.min(3, Math.ceil(-elapsed / 1000))
  const word = elapsed >= GO_MS ? '' : count > 0 ? String(count) : 'Go!'
  useEffect(() => {
    if (word) play(count > 0 ? 'tick' : 'go')
  }, [word])
  return (
    <div class="race-banner" aria-live="assertive" data-testid="countdown">
      {word && (
        <p key={word} class={count > 0 ? 'race-count' : 'race-count go'}>
          {word}
        </p>
      )}
    </div>
  )
}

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
