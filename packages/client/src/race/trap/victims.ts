import type { Corner } from '@mazemates/model/rounds/arena/arena'
import type { TrapRound } from '@mazemates/model/rounds/trap/pieces'
import { racersIn } from '@mazemates/model/rounds/trap/quarters'
import type { Seat } from '@mazemates/protocol/people/seat'
import { isolate } from '../../ui/words.ts'
import { CORNER_NAMES } from '../party/bearing.ts'

/** People before bots, since the first gives the corner its name. */
export function seatsIn(seats: readonly Seat[], traps: TrapRound, corner: Corner): Seat[] {
  const racers = racersIn(traps, corner)
  return seats.filter(({ id }) => racers.includes(id)).sort((a, b) => Number(!!a.bot) - Number(!!b.bot))
}

/** Such as "Omar", "Omar and Mia" or "Omar and 7 others". A corner that everyone has left is named by its place. */
export function nameCorner(seats: readonly Seat[], corner: Corner): string {
  const [first, ...others] = seats.map(({ name }) => isolate(name))
  if (others.length === 0) return first ?? `the ${CORNER_NAMES[corner]}`
  return `${first} and ${others.length === 1 ? others[0] : `${others.length} others`}`
}
