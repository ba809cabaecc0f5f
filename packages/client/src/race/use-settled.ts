import { useEffect, useState } from 'preact/hooks'

const SETTLE_MS = 1200

/** False at first for buttons that appear after a round: they are where the pad was, and a thumb may still be tapping. */
export function useSettled(isAfterRound: boolean = true): boolean {
  const [isSettled, setSettled] = useState(!isAfterRound)
  useEffect(() => {
    const timer = setTimeout(() => setSettled(true), SETTLE_MS)
    return (): void => clearTimeout(timer)
  }, [])
  return isSettled || !isAfterRound
}
