import type { Feat } from '../rounds/round-kind.ts'
import { counted } from '../words.ts'
import { ranked, type Score } from './table.ts'

const PODIUM_PLACES = 3
/** For each award. It is enough to outlast the podium, and a few ties and removals. */
const FEATS_KEPT = 8

function byAward(feats: readonly Feat[]): Feat[][] {
  const largestFirst = [...feats].sort((a, b) => b.size - a.size)
  return [...new Set(feats.map(({ award }) => award))].map((name) => largestFirst.filter(({ award }) => award === name))
}

/** The feats that may yet win an award: the largest few for each, and one a seat. */
export function bestFeats(feats: readonly Feat[]): Feat[] {
  return byAward(feats).flatMap((rivals) =>
    rivals.filter((feat) => feat === rivals.find(({ seat }) => seat === feat.seat)).slice(0, FEATS_KEPT),
  )
}

/** The first three, and anyone who ties with them. Nobody stands on it without a point. */
export function podiumOf(table: readonly Score[]): (Score & { rank: number })[] {
  return ranked(table).filter(({ rank, points }) => rank <= PODIUM_PLACES && points > 0)
}

function comebacksIn(table: readonly Score[]): Feat[] {
  return ranked(table)
    .map(({ seat, rank, worstRank }) => ({ seat, size: worstRank - rank }))
    .filter(({ size }) => size > 0)
    .map(({ seat, size }) => ({
      award: 'Biggest comeback',
      seat,
      size,
      detail: `climbed ${counted(size, 'place')}`,
    }))
}

/**
 * The best of the rest: each award goes to a person off the podium whom no other such person outdid at it.
 * Nobody gets two, and an award is left out rather than passed down to someone who did less.
 */
export function awardsOf(table: readonly Score[], feats: readonly Feat[], people: readonly number[]): Feat[] {
  const podium = podiumOf(table).map(({ seat }) => seat)
  const open = [...feats, ...comebacksIn(table)].filter(({ seat }) => people.includes(seat) && !podium.includes(seat))
  const holders = byAward(open).map((rivals) => rivals.filter(({ size }) => size === rivals[0].size))
  const awards: Feat[] = []
  // An award that only one can take goes first, so that the shared ones reach other people.
  for (const tied of holders.sort((a, b) => a.length - b.length)) {
    const winner = tied.find((feat) => !awards.some(({ seat }) => seat === feat.seat))
    if (winner) awards.push(winner)
  }
  return awards
}
