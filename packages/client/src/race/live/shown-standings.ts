import type { Standing } from '@mazemates/model/rounds/round-kind'

/**
 * The standings as this seat may see them. To someone who is still running, a distance, a rank or even a place in the
 * list would give the way away. So after the finishers, they see everyone level and in the order of their seats.
 */
export function shownStandings(standings: readonly Standing[], viewer: number): readonly Standing[] {
  const running = standings.filter(({ time }) => time === null).map(({ seat }) => seat)
  if (!running.includes(viewer)) return standings
  const finishers = standings.filter(({ time }) => time !== null)
  const rank = finishers.length + 1
  return [...finishers, ...running.sort((a, b) => a - b).map((seat) => ({ seat, rank, time: null, left: null }))]
}
