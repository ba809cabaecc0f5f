import type { Clock } from '@mazemates/protocol/clock'
import { useEffect, useState } from 'preact/hooks'

/**
 * The milliseconds since `moment` on this clock, negative before it. The component renders again every `beat` ms,
 * counted from `moment` so that all screens tick together, until `until` ms have passed.
 */
export function useElapsed(
  clock: Pick<Clock, 'now'>,
  moment: number,
  beat: number,
  until: number = Number.POSITIVE_INFINITY,
): number {
  const [, setTicks] = useState(0)
  const elapsed = clock.now() - moment
  useEffect(() => {
    if (elapsed >= until) return undefined
    const nextBeat = moment + (Math.floor(elapsed / beat) + 1) * beat
    const timer = setTimeout(() => setTicks((ticks) => ticks + 1), Math.ceil(nextBeat - clock.now()))
    return (): void => clearTimeout(timer)
  })
  return elapsed
}
