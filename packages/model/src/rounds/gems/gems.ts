import type { BotStep } from '../../race/bots.ts'
import { measuresTo } from '../../race/measure.ts'
import { dealCorners, IN_AN_ARENA, WON_BY_SCORE } from '../arena/arena.ts'
import { carveArena } from '../arena/carve-arena.ts'
import { Walker } from '../arena/walker.ts'
import { rankByScore } from '../ranking.ts'
import type { RoundKind } from '../round-kind.ts'
import { type Gathering, type Gem, GemJudge, gemsOn, waveOf } from './waves.ts'

export const gems: RoundKind<Gathering, Gem> = {
  ...IN_AN_ARENA,
  ...WON_BY_SCORE,
  label: 'Gem hunt',
  rule: 'Grab the most gems',
  limitMs: 45_000,
  makePuzzle: (options) => carveArena(options, { isBraided: true }),
  deal: (puzzle, racers, random) => ({
    progress: dealCorners(racers, random, (corner) => ({ corner, score: 0 })),
    items: waveOf({ puzzle, items: {} }, racers.length, 0, random),
  }),
  createJudge: (round, random) => new GemJudge(round.racers.length, random),
  rank: (seen) => rankByScore(seen, (seat) => seen.progress[seat]?.score ?? 0),
  createBot(options) {
    const walker = new Walker(options)
    return {
      next(at, seen): BotStep {
        const { puzzle } = seen
        const worth = gemsOn(seen, seen.time)
          .map((gem) => ({ gem, steps: measuresTo(puzzle, gem).steps.toGoal[puzzle.maze.indexOf(at)] }))
          .filter(({ steps }) => steps > 0)
          .sort((a, b) => a.steps / a.gem.value - b.steps / b.gem.value)
        return worth.length > 0 ? walker.towards(puzzle, at, worth[0].gem) : walker.step(puzzle, at, () => 0)
      },
    }
  },
}
