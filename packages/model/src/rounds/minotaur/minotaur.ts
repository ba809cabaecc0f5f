import { dealCorners, IN_AN_ARENA, WON_BY_SCORE } from '../arena/arena.ts'
import { carveArena } from '../arena/carve-arena.ts'
import { floorMsOf } from '../outcome.ts'
import { rankByScore } from '../ranking.ts'
import { FIRST_EXTRA, type RoundKind, type Seen, type Standing } from '../round-kind.ts'
import { CatchJudge, type Chasing, runnersOf } from './catches.ts'
import { chaseBot } from './chase-bots.ts'
import { chaseFeats } from './chase-feats.ts'

const POINTS_FOR_A_CATCH = 5
/** Without a bound, the way to win in a crowd is to be caught first, and then to run into a huddle. */
const CATCHES_THAT_SCORE = 3
/** So no hunter can pass the last runner. */
const POINTS_FOR_THE_LAST_RUNNER = POINTS_FOR_A_CATCH * CATCHES_THAT_SCORE

function minotaursFor(racerCount: number): number {
  return Math.min(4, Math.ceil(racerCount / 16))
}

/** The score is seconds survived, to a tenth, plus five a catch, and a bonus for outlasting everyone else. */
function rank(seen: Seen<Chasing, never>): Standing[] {
  const { racers, progress, time } = seen
  const survivedMs = (seat: number): number =>
    Math.max(0, Math.min(progress[seat]?.caught?.time ?? time, progress[seat]?.dozedAt ?? time))
  const longestMs = Math.max(...racers.map(survivedMs))
  const longest = racers.filter((seat) => survivedMs(seat) === longestMs)
  const running = runnersOf(seen).length
  // Several share the bonus only if they were caught together.
  const isDecided = longestMs > 0 && running < racers.length && (longest.length === 1 || running === 0)
  return rankByScore(seen, (seat) => {
    const catches = Math.min(CATCHES_THAT_SCORE, progress[seat]?.catches ?? 0)
    const bonus = POINTS_FOR_A_CATCH * catches + (isDecided && longest.includes(seat) ? POINTS_FOR_THE_LAST_RUNNER : 0)
    return (Math.floor(survivedMs(seat) / 100) + 10 * bonus) / 10
  })
}

export const minotaur: RoundKind<Chasing, never> = {
  ...IN_AN_ARENA,
  ...WON_BY_SCORE,
  label: 'Minotaur',
  rule: "Don't get caught",
  limitMs: 60_000,
  extraFloorMs: Math.round(IN_AN_ARENA.floorMs / 1.1),
  makePuzzle: (options) => carveArena(options, { isBraided: true, loops: 4 }),
  deal(_puzzle, racers, random) {
    const minotaurs = Array.from({ length: minotaursFor(racers.length) }, (_, n) => [FIRST_EXTRA + n, { catches: 0 }])
    const runners = dealCorners(racers, random, (corner) => ({ corner, catches: 0, dozedAt: 0 }))
    return { progress: { ...runners, ...Object.fromEntries(minotaurs) } }
  },
  createJudge: () => new CatchJudge(),
  isOver: (round) => runnersOf(round).length === 0,
  rank,
  featsOf: (round, runs) => chaseFeats(round, runs, (id) => floorMsOf(minotaur, id)),
  createBot: chaseBot,
}
