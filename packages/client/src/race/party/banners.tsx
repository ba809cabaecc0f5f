import type { Round } from '@mazemates/protocol/race/state'
import type { JSX } from 'preact'
import { useEffect } from 'preact/hooks'
import { useSession } from '../../room/session.ts'
import { play } from '../../ui/sounds.ts'
import { Confetti } from '../confetti.tsx'
import { useRaceTime } from '../use-race-time.ts'
import { ordinal } from '../wording.ts'
import { LOOKS } from './looks.ts'

const GO_MS = 500
const FINISH_MS = 2200
const COUNTED_FROM = 3

/** 3, 2, 1, Go. Where racers must look at the maze instead, it is only heard, and the clock counts. */
export function Countdown({ round }: { round: Round }): JSX.Element {
  const elapsed = useRaceTime(round.startsAt, GO_MS, GO_MS)
  const count = Math.ceil(-elapsed / 1000)
  const word = elapsed >= GO_MS || count > COUNTED_FROM ? '' : count > 0 ? String(count) : 'Go!'
  useEffect(() => {
    if (word) play(count > 0 ? 'tick' : 'go')
  }, [word])
  const isHidden = LOOKS[round.kind].hidesWay && count > 0
  return (
    <div class={isHidden ? 'visually-hidden' : 'round-banner'} aria-live="assertive" data-testid="countdown">
      {word && (
        <p key={word} class="round-count">
          {word}
        </p>
      )}
    </div>
  )
}

/** For a racer who has just finished. */
export function FinishBanner({ round }: { round: Round }): JSX.Element | null {
  const { room } = useSession()
  const mine = room.race.standings().find(({ seat }) => seat === room.me.id)
  const elapsed = useRaceTime(round.startsAt + (mine?.time ?? 0), FINISH_MS, FINISH_MS)
  if (!mine || elapsed >= FINISH_MS) return null
  return (
    <div class="round-banner" aria-hidden>
      <Confetti />
      <p class="round-count" style={{ animationDuration: `${FINISH_MS}ms` }}>
        {ordinal(mine.rank)}!
      </p>
    </div>
  )
}
