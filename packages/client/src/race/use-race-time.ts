import { useEffect, useState } from 'preact/hooks'
import { useSession } from '../room/session.ts'

/**
 * The milliseconds since `moment` on the server's clock, negative before it. The component renders again every `beat` ms,
 * counted from `moment` so that all screens tick together, until `until` ms have passed.
 */
export function useRaceTime(moment: number, beat: number, until: number = Number.POSITIVE_INFINITY): number {
  const { room } = useSession()
  const [, setTicks] = useState(0)
  const elapsed = room.now() - moment
  useEffect(() => {
    if (elapsed >= until) return undefined
    const nextBeat = moment + (Math.floor(elapsed / beat) + 1) * beat
    const timer = setTimeout(() => setTicks((ticks) => ticks + 1), Math.ceil(nextBeat - room.now()))
    return (): void => clearTimeout(timer)
  })
  return elapsed
}
