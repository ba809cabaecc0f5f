import { CORNERS, isCrowd } from '../arena/arena.ts'
import { sharesBeaten } from '../ranking.ts'
import type { Feat, Standing } from '../round-kind.ts'
import { blameOf, damageBy, secondsLost } from './damage.ts'
import type { TrapRound } from './pieces.ts'
import { cornerOf } from './quarters.ts'

/**
 * In a crowd one player has little say in the traps, and whole corners would win or lose together. So half of a share
 * is for beating those who ran the same way, and half for the corners whose traps did less than yours.
 */
export function sharesOf(round: TrapRound, standings: readonly Standing[]): Map<number, number> {
  // By those who were dealt in, so that the rules do not change when someone leaves.
  if (!isCrowd(Object.keys(round.progress).length)) return sharesBeaten(standings)
  const damages = CORNERS.map((corner) => damageBy(round, corner))
  const forTraps = sharesBeaten(damages.map(({ was, now }, corner) => ({ seat: corner, rank: was - now })))
  return new Map(
    CORNERS.flatMap((corner) => {
      const forRunning = sharesBeaten(standings.filter(({ seat }) => cornerOf(round, seat) === corner))
      return [...forRunning].map(([seat, share]) => [seat, (share + (forTraps.get(corner) as number)) / 2] as const)
    }),
  )
}

/** Only the pieces that a racer placed themselves count. */
export function bestTraps(round: TrapRound): Feat[] {
  const placed = blameOf(round).filter(({ isLeftover }) => !isLeftover)
  return round.racers.flatMap((seat): Feat[] => {
    const size = placed.filter(({ by }) => by === seat).reduce((sum, { added }) => sum + added, 0)
    const detail = `cost a rival ${secondsLost(size).toFixed(1)} seconds`
    return size >= 1 ? [{ award: 'Best trap', seat, size, detail }] : []
  })
}
