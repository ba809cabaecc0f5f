import type { Position } from '../position.ts'
import { remainingFrom } from '../rounds/classic/classic.ts'
import type { Course } from './course.ts'

/** Best first. */
export const MEDALS = ['gold', 'silver', 'bronze'] as const
export type Medal = (typeof MEDALS)[number]

/** The most that a run may cost, in percent of a cheapest trail. In fog nobody can know the way, so there is more slack. */
const ALLOWANCES = {
  clear: { gold: 110, silver: 200 },
  fog: { gold: 225, silver: 400 },
}
/** On a short trail, gold still forgives a step the wrong way and back, and silver a few. */
const LEAST_SLACK = { gold: 2, silver: 10 }

/** The cost of a cheapest trail, and the most that a run may cost for gold and for silver. Any finish earns bronze. */
export interface Targets {
  readonly cheapest: number
  readonly gold: number
  readonly silver: number
}

export function targetsOf({ puzzle, fog }: Course): Targets {
  const { left, costLeft: cheapest = left } = remainingFrom(puzzle, puzzle.getExplorerPosition() as Position)
  const allowance = ALLOWANCES[fog ? 'fog' : 'clear']
  const most = (medal: 'gold' | 'silver'): number =>
    Math.max(cheapest + LEAST_SLACK[medal], Math.floor((cheapest * allowance[medal]) / 100))
  return { cheapest, gold: most('gold'), silver: most('silver') }
}

export function medalFor(cost: number, { gold, silver }: Targets): Medal {
  return cost <= gold ? 'gold' : cost <= silver ? 'silver' : 'bronze'
}

export function betterMedal(medal: Medal, other: Medal = medal): Medal {
  return MEDALS.indexOf(medal) < MEDALS.indexOf(other) ? medal : other
}
