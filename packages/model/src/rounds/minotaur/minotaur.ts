import type { BotStep } from '../../race/bots.ts'
import { measuresTo } from '../../race/measure.ts'
import { dealCorners, IN_AN_ARENA, WON_BY_SCORE } from '../arena/arena.ts'
import { carveArena } from '../arena/carve-arena.ts'
import { Walker } from '../arena/walker.ts'
import { rankByScore } from '../ranking.ts'
import { FIRST_EXTRA, type RoundKind } from '../round-kind.ts'
import { CatchJudge, type Chasing, huntersOf, roleOf, runnersOf } from './catches.ts'

const POINTS_FOR_A_CATCH = 5

function minotaursFor(racerCount: number): number {
  return Math.min(4, Math.ceil(racerCount / 8))
}

/** Seconds survived, to a tenth, plus five a catch. */
function scoreOf({ caught, catches }: Chasing, time: number): number {
  return (Math.floor(Math.max(0, caught?.time ?? time) / 100) + 10 * POINTS_FOR_A_CATCH * catches) / 10
}

export const minotaur: RoundKind<Chasing, never> = {
  ...IN_AN_ARENA,
  ...WON_BY_SCORE,
  label: 'Minotaur',
  rule: "Don't get caught",
  limitMs: 60_000,
  extraFloorMs: Math.round(IN_AN_ARENA.floorMs / 1.1),
  makePuzzle: (options) => carveArena(options, { isBraided: true }),
  deal(_puzzle, racers, random) {
    const minotaurs = Array.from({ length: minotaursFor(racers.length) }, (_, n) => [FIRST_EXTRA + n, { catches: 0 }])
    const runners = dealCorners(racers, random, (corner) => ({ corner, catches: 0 }))
    return { progress: { ...runners, ...Object.fromEntries(minotaurs) } }
  },
  createJudge: () => new CatchJudge(),
  isOver: (round) => runnersOf(round).length === 0,
  rank: (seen) => rankByScore(seen, (seat) => scoreOf(seen.progress[seat] as Chasing, seen.time)),
  createBot(options) {
    const walker = new Walker(options)
    return {
      next(at, seen): BotStep {
        const { puzzle, positions, time } = seen
        const isRunner = roleOf(seen, options.seat, time) === 'runner'
        const others = (isRunner ? huntersOf(seen, time) : runnersOf(seen)).flatMap((id) => positions.get(id) ?? [])
        const nearest = (cell: number): number =>
          Math.min(...others.map((other) => measuresTo(puzzle, other).steps.toGoal[cell]))
        return walker.step(puzzle, at, (cell) => (isRunner ? -nearest(cell) : nearest(cell)))
      },
    }
  },
}
