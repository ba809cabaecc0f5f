import type { Clock } from '@mazemates/protocol/clock'
import type { JSX } from 'preact'
import { useEffect } from 'preact/hooks'
import { play } from '../ui/sounds.ts'
import { useElapsed } from '../ui/use-elapsed.ts'
import './countdown.css'

const GO_MS = 500
const COUNTED_FROM = 3

interface CountdownProps {
  /** In a room it is the server's, so that the count ends at the same moment on every screen. */
  clock: Pick<Clock, 'now'>
  startsAt: number
  /** Where racers must look at the maze instead, the numbers are heard and not shown. */
  isOnlyHeard?: boolean
}

/** 3, 2, 1, Go. */
export function Countdown({ clock, startsAt, isOnlyHeard }: CountdownProps): JSX.Element {
  const elapsed = useElapsed(clock, startsAt, GO_MS, GO_MS)
  const count = Math.ceil(-elapsed / 1000)
  const word = elapsed >= GO_MS || count > COUNTED_FROM ? '' : count > 0 ? String(count) : 'Go!'
  useEffect(() => {
    if (word) play(count > 0 ? 'tick' : 'go')
  }, [word])
  return (
    <div
      class={isOnlyHeard && count > 0 ? 'visually-hidden' : 'race-banner'}
      aria-live="assertive"
      data-testid="countdown"
    >
      {word && (
        <p key={word} class="race-count">
          {word}
        </p>
      )}
    </div>
  )
}
